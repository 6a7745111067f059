### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Incontro
game-rated-match = Incontro classificato
match-length =
    { $games ->
        [1] Partita secca
       *[other] Al meglio di { $games }
    }
kind-match-game = Partita { $game } di { $games }
rules-fresh = Ogni partita ha regole nuove, mostrate quando inizia.
terms-match = { $length } · { $clock } a mossa
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }
ready-call =
    { $first ->
        [yes] Premete **Ci sono** per iniziare.
       *[no] Premete **Ci sono** per la prossima partita.
    }
ready-waiting = In attesa di { $name }.
ping-get-ready = ⚔️ { $players }, è ora dell'incontro. Basta premere «Ci sono» sul tabellone.
result-match-won = 🏆 { $winner } ha vinto l'incontro
match-resigned = { $name } ha abbandonato l'incontro.
match-absent = { $name } non ha premuto «Ci sono» in tempo.
match-lead = Nessuno ha premuto «Ci sono», quindi vince chi era in vantaggio.
match-abandoned = Nessuno ha premuto «Ci sono» in tempo.
match-stopped = L'incontro è stato annullato.
resign-match-game = **Abbandonare questa partita?** La vince l'avversario, e con essa forse l'incontro.
resign-match = **Abbandonare tutto l'incontro?** Lo vince l'avversario.
left-match-game = Hai abbandonato quella partita. L'incontro continua, a meno che non abbandoni di nuovo.
