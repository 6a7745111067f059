### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Série
game-rated-match = Série ranqueada
match-length =
    { $games ->
        [1] Partida única
       *[other] Melhor de { $games }
    }
kind-match-game = Partida { $game } de { $games }
rules-fresh = Cada partida tem regras novas, mostradas quando ela começa.
terms-match = { $length } · { $clock } por jogada
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }
ready-call =
    { $first ->
        [yes] Apertem **Pronto** para começar.
       *[no] Apertem **Pronto** para a próxima partida.
    }
ready-waiting = Esperando { $name }.
ping-get-ready = ⚔️ { $players }, a série está esperando. É só apertar Pronto no tabuleiro.
result-match-won = 🏆 { $winner } venceu a série
match-resigned = { $name } desistiu da série.
match-absent = { $name } não apertou Pronto a tempo.
match-lead = Ninguém apertou Pronto, então venceu quem liderava.
match-abandoned = Ninguém apertou Pronto a tempo.
match-stopped = A série foi cancelada.
resign-match-game = **Desistir desta partida?** Seu rival vence a partida e, com ela, talvez a série.
resign-match = **Desistir da série inteira?** A vitória fica com seu rival.
left-match-game = Você desistiu dessa partida. A série continua, a menos que você desista de novo.
