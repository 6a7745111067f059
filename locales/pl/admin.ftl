### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **Ustawienia tego serwera**
settings-language = `language`: język wiadomości publicznych to { $name }.
settings-language-auto = `language:auto` Wiadomości publiczne są w języku serwera, a w razie jego braku w języku graczy.
settings-solo =
    { $solo ->
        [private] `solo:private` Gry z komputerem, statystyki i tabele widzi tylko osoba, która o nie prosi.
       *[public] `solo:public` Gry z komputerem, statystyki i tabele widzą wszyscy.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` Nie ma podpowiedzi, cofania, analiz, poprawek ani wyjaśnień, poza wyjaśnieniem zamkniętej zagadki.
       *[on] `coach:on` Działają tu podpowiedzi, cofanie, analizy, poprawki i wyjaśnienia.
    }
settings-zone = `timezone:{ $zone }` Zagadki dnia zmieniają się o tamtejszej północy, a `begins` przyjmuje godzinę.
settings-no-zone = `timezone` nie ustawiono, więc zagadki dnia zmieniają się o północy UTC.
settings-channels = Aby ograniczyć ngame do wybranych kanałów lub ról, otwórz Ustawienia serwera → Integracje → ngame.
refused-unknown-zone = { $typed } nie jest strefą czasową. Wpisz po angielsku pobliskie duże miasto i wybierz podpowiedź, np. `Europe/Warsaw`.
refused-stale-confirmation = Ten przycisk został już użyty lub wygasł. Użyj komendy ponownie, by dostać nowy.
season-question = **Zacząć nowy sezon?**
season-warning = Opublikuję tu końcową pierwszą dziesiątkę, a potem wszystkie rankingi na tym serwerze ruszą od nowa. Tego nie da się cofnąć.
season-over = 🏁 Koniec sezonu
season-standings = Końcowe rankingi oraz wygrane i przegrane pojedynki:
season-empty = Nikt nie miał rankingu.
season-begins = Rusza nowy sezon: wszyscy zaczynają od 1500.
erase-question = **Usunąć wszystko, co ngame przechowuje o tym serwerze?**
erase-warning = Trwające gry i turnieje skończą się bez wyniku. Znikną gry, zagadki, rankingi, tytuły, tabele i ustawienia. Członkowie zachowają własne statystyki, serie i poziomy. Tego nie da się cofnąć.
erase-begun = Gotowe. Trwające gry zostały zakończone, a cała reszta jest właśnie usuwana. Na bardzo dużym serwerze potrwa to kilka minut.
