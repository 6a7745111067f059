begins-advice = Podaj w `begins` czas od 10 sekund do 7 dni, np. `2h` lub `3d`. Jeśli serwer ma strefę czasową, działa też `20:00`.
begins-unreadable = { $typed } nie oznacza godziny ani odcinka czasu.
begins-too-soon = { $typed } to termin miniony lub zbyt bliski.
begins-too-late = { $typed } wypada za ponad 7 dni.
refused-no-zone = Godzina wymaga strefy czasowej serwera. Administrator może ją ustawić, np. `/ngame-admin settings timezone:Europe/London`. Na razie podaj czas od teraz, np. `begins:2h`.
suggestion-time =
    { $time } ({ $weekday ->
        [1] poniedziałek
        [2] wtorek
        [3] środa
        [4] czwartek
        [5] piątek
        [6] sobota
       *[other] niedziela
    })
refused-weekly-needs-begins = Cotygodniowy turniej potrzebuje godziny. Dodaj `begins`, np. `begins:2h`, a będzie się powtarzać co tydzień o tej porze.
refused-weekly-needs-manager = Cotygodniowy turniej może utworzyć tylko osoba z uprawnieniem Zarządzanie serwerem. Pomiń `weekly`, by zorganizować jeden.
refused-already-entered = Już jesteś na liście. Oznaczę cię, gdy przyjdzie pora na twój mecz.
tournament-begins = Zacznie się sam { $moment }
weekly-begins = Zacznie się { $moment }, potem co tydzień
tournament-delayed = ⏳ Zacznie się, gdy tylko skończy się inny turniej na tym kanale.
tournament-reminder = ⏰ Wasz turniej zacznie się { $moment }. Bądźcie tu, by nacisnąć „Gotowe”.
tournament-too-few = ⌛ Dołączyło mniej niż { $least } graczy, więc turniej się nie odbył.
weekly-lapsed = To już { $weeks } tygodnie z rzędu, więc cotygodniowy cykl się kończy.
weekly-cancelled = Za tydzień turnieju już nie będzie.
refused-tournament-begun = Ten turniej już trwa, więc skład jest zamknięty. Aby się wycofać, użyj `/ngame resign`.
entrant-put-out = Decyzją moderacji { $name } odpada z turnieju.
champion-terms = Do tytułu trzeba wygrać finał i co najmniej jeden mecz, w którym obie strony zrobiły ruch.
button-bracket = Drabinka
bout-watch = zobacz
bracket-more = **Drabinka** pokazuje jeszcze { $more }.
game-weekly-tournament = Cotygodniowy turniej
pairing-terms = Kto nie zdąży, ten odpada.
