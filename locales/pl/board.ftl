### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, z pomocą
kind-puzzle = Zagadka
kind-duel = Pojedynek
kind-duel-rated = Pojedynek rankingowy
kind-duel-unrated = Pojedynek bez rankingu
kind-party = Impreza
kind-party-round = Impreza, runda { $round }
rules-undrawn = Zasady zostaną wylosowane na początku gry.
challenge-named = ⚔️ { $host } rzuca wyzwanie { $guest }!
challenge-open = ⚔️ { $host } rzuca wyzwanie każdemu!
terms-named-starts = Zaczyna { $starter } · { $clock } na ruch
terms-guest-starts = Kto przyjmie, zaczyna · { $clock } na ruch
terms-toss = Kto zaczyna, wskaże moneta · { $clock } na ruch
terms-party = Kto przegra rundę, odpada · { $clock } na ruch
lobby-call = 🎉 { $host } zaprasza. Dołącz!
lobby-seated = Przy stole { $seated } z { $seats }: { $players }
offer-lapses = Wygasa { $moment }
offer-ends = Oferta jest ważna do: { $time }.
closed-declined = { $guest } odrzuca wyzwanie od { $host }.
closed-cancelled =
    { $party ->
        [yes] Impreza u { $host } została odwołana.
       *[no] Wyzwanie od { $host } zostało anulowane.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ Impreza u { $host } wygasła przed startem.
       *[no] ⌛ Wyzwanie od { $host } wygasło bez odpowiedzi.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 Moderator przerwał imprezę u { $host }.
       *[no] 🛑 Moderator anulował wyzwanie od { $host }.
    }
turn = 👉 Ruch ma { $mover }
turn-yours = 👉 Twój ruch
turn-thinking = 💭 { $computer } myśli…
offer-of-start = Zaczynasz ty, chyba że naciśniesz **Oddaj start**.
choice-of-start = Tylko jeden wybór może wygrać: zacznij albo naciśnij **Oddaj start**.
clock-ends = ⏱️ Twój czas: { $clock }. Termin: { $time }.
puzzle-terms = Jedna próba przeciw Trudnemu. Da się wygrać.
retry-begins = 🔁 Spróbuj jeszcze raz od tego miejsca.
party-round-begins = 🔄 Ruszyła runda { $round }.
party-circle = W grze { $left } z { $players }: { $circle }
party-out = Poza grą: { $players }
party-order = Kolejność końcowa: { $places }
party-place = **{ $place }.** { $name }
result-won = 🏆 Wygrywa { $winner }
result-lost = 💥 Przegrywa { $loser }
result-lapsed = ⌛ Bez wyniku
result-stopped = 🛑 Bez wyniku
ending-landed = { $name } trafia w { $end }.
ending-day-over = Dzień tej zagadki minął.
ending-idle = Przez 7 dni nie było ruchu.
ending-stopped = Moderator przerwał grę.
exit-resigned = { $name } poddaje się.
exit-timed-out = { $name } przekracza czas.
exit-said = { $name } mówi { $end }.
exit-passed = { $name } przekracza { $end }.
exit-had-to-say = { $name } musi powiedzieć { $said }.
exit-had-to-pass = { $name } musi przekroczyć { $end }.
puzzle-streak =
    { $days ->
        [one] 🔥 Seria: { $days } dzień
       *[other] 🔥 Seria: { $days } dni
    }
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), tymczasowy
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = Rankingi bez zmian.
unrated-no-server = Bez rankingu: rankingi są tylko na serwerach.
unrated-chosen-start = Bez rankingu: wybrano, kto zaczyna, zamiast losować.
unrated-forced = Bez rankingu: przy jednej wielkości kroku każdy ruch jest wymuszony.
unrated-too-short = Bez rankingu: gra jest krótsza niż trzy największe kroki.
unrated-played-enough = Bez rankingu: ta para wyczerpała dzienny limit gier rankingowych ({ $games }).
unrated-unplayed = Bez rankingu: gra skończyła się, zanim się rozkręciła.
unrated-toss = Bez rankingu: przegrana strona ani razu nie miała wygrywającego ruchu, więc zdecydowała moneta. Umiejętności decydują w `/ngame match`.
rematch-withdrawn = Nie czekasz już na rewanż.
rematch-waiting = 🔁 Rewanż? Czekamy na: { $players }.
rematch-needs-another = 🔁 Rewanż? Potrzeba jeszcze jednego gracza.
ping-challenged = ⚔️ { $name }, czeka na ciebie wyzwanie.
ping-accepted-first = ⚔️ { $name }, twoje wyzwanie przyjęto. Zaczynasz.
ping-accepted-second = ⚔️ { $name }, twoje wyzwanie przyjęto. Zaczyna rywal.
ping-begun = ⚔️ { $players }, gra ruszyła. Zaczyna { $mover }.
ping-begun-first = ⚔️ { $name }, twoja gra ruszyła. Zaczynasz.
ping-turn = 👉 { $name }, twój ruch. Suma to { $total }.
ping-reminder = ⏰ { $name }, minęła połowa twojego czasu. Twój ruch: { $link }
board-replaced = { $game }: zobacz nowszą planszę
board-elsewhere = Ta gra toczy się tutaj: { $channel }. Aby grać dalej, użyj tam `/ngame board`.
left-game = Opuszczasz grę **{ $game }** i możesz zacząć inną.
puzzle-stopped = 🛑 Przerwano prywatną grę { $name }.
challenges-allowed = Inni mogą rzucać ci wyzwania.
challenges-refused = Nikt nie rzuci ci imiennego wyzwania, na żadnym serwerze. Zmienisz to przez `/ngame challenges allow:true`.
resign-rated = **Poddać tę grę?** Jest rankingowa, więc możesz stracić punkty.
resign-plain = **Poddać tę grę?**
resign-which = **Masz tu kilka gier. Z której chcesz wyjść?**
history-empty = Jeszcze nie było ruchów.
history-last = Ostatnie ruchy: { $shown } z { $made }.
history-in-file = Wszystkie ruchy ({ $made }) są w pliku.
history-needs-files = Reszta wymaga uprawnienia Załączanie plików.
column-round = Runda
column-seat = Gracz
column-step = Krok
column-total = Suma
