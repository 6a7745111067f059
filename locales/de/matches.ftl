### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Match
game-rated-match = Gewertetes Match
match-length =
    { $games ->
        [1] Eine Partie
       *[other] Best of { $games }
    }
kind-match-game = Partie { $game } von { $games }
rules-fresh = Jede Partie hat neue Regeln, die zum Start erscheinen.
terms-match = { $length } · { $clock } pro Zug
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }
ready-call =
    { $first ->
        [yes] Drückt beide **Bereit**, um zu starten.
       *[no] Drückt beide **Bereit** für die nächste Partie.
    }
ready-waiting = Warten auf { $name }.
ping-get-ready = ⚔️ { $players }, das Match wartet. Bitte am Brett „Bereit“ drücken.
result-match-won = 🏆 { $winner } gewinnt das Match
match-resigned = { $name } hat das Match aufgegeben.
match-absent = { $name } hat nicht rechtzeitig „Bereit“ gedrückt.
match-lead = Niemand hat „Bereit“ gedrückt, also gewinnt, wer vorn lag.
match-abandoned = Niemand hat rechtzeitig „Bereit“ gedrückt.
match-stopped = Das Match wurde abgebrochen.
resign-match-game = **Diese Partie aufgeben?** Dein Gegner gewinnt sie, und damit vielleicht das Match.
resign-match = **Das ganze Match aufgeben?** Dein Gegner gewinnt es.
left-match-game = Du hast die Partie aufgegeben. Das Match geht weiter, außer du gibst noch einmal auf.
