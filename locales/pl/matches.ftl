### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Mecz
game-rated-match = Mecz rankingowy
match-length =
    { $games ->
        [1] Jedna gra
        [3] Do 2 wygranych
        [5] Do 3 wygranych
        [7] Do 4 wygranych
        [few] Maks. { $games } gry
       *[other] Maks. { $games } gier
    }
kind-match-game = Gra { $game } z { $games }
rules-fresh = Każda gra ma nowe zasady, pokazywane na jej początku.
terms-match = { $length } · { $clock } na ruch
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }
ready-call =
    { $first ->
        [yes] Naciśnijcie **Gotowe**, by zacząć.
       *[no] Naciśnijcie **Gotowe**, by zacząć następną grę.
    }
ready-waiting = Czekamy na: { $name }.
ping-get-ready = ⚔️ { $players }, mecz czeka. Trzeba nacisnąć „Gotowe” na planszy.
result-match-won = 🏆 { $winner } wygrywa mecz
match-resigned = { $name } poddaje mecz.
match-absent = { $name } nie naciska „Gotowe” na czas.
match-lead = Nikt nie nacisnął „Gotowe”, więc wygrywa osoba, która prowadziła.
match-abandoned = Nikt nie nacisnął „Gotowe” na czas.
match-stopped = Mecz został odwołany.
resign-match-game = **Poddać tę grę?** Wygra ją rywal, a z nią być może cały mecz.
resign-match = **Poddać cały mecz?** Wygra go rywal.
left-match-game = Gra poddana. Mecz trwa dalej, chyba że poddasz się ponownie.
