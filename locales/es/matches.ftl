### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Serie
game-rated-match = Serie puntuable
match-length =
    { $games ->
        [1] Una partida
       *[other] Al mejor de { $games }
    }
kind-match-game = Partida { $game } de { $games }
rules-fresh = Cada partida tiene reglas nuevas, que se ven al empezar.
terms-match = { $length } · { $clock } por jugada
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }
ready-call =
    { $first ->
        [yes] Ambos deben pulsar **Listo** para empezar.
       *[no] Ambos deben pulsar **Listo** para la siguiente partida.
    }
ready-waiting = Esperando a { $name }.
ping-get-ready = ⚔️ { $players }, la serie espera. Falta pulsar Listo en su tablero.
result-match-won = 🏆 { $winner } ganó la serie
match-resigned = { $name } abandonó la serie.
match-absent = { $name } no pulsó Listo a tiempo.
match-lead = Nadie pulsó Listo, así que ganó quien iba delante.
match-abandoned = Nadie pulsó Listo a tiempo.
match-stopped = La serie se suspendió.
resign-match-game = **¿Te rindes en esta partida?** La gana tu rival, y con ella quizá la serie.
resign-match = **¿Te rindes en toda la serie?** La gana tu rival.
left-match-game = Te rendiste en esa partida. La serie sigue, a menos que te rindas otra vez.
