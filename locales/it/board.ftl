### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, con aiuto
kind-puzzle = Enigma
kind-duel = Duello
kind-duel-rated = Duello classificato
kind-duel-unrated = Duello amichevole
kind-party = Party
kind-party-round = Party, round { $round }
rules-undrawn = Le regole vengono estratte a inizio partita.
challenge-named = ⚔️ { $host } sfida { $guest }!
challenge-open = ⚔️ { $host } sfida chiunque!
terms-named-starts = Inizia { $starter } · { $clock } a mossa
terms-guest-starts = Inizia chi accetta · { $clock } a mossa
terms-toss = Chi inizia? Testa o croce · { $clock } a mossa
terms-party = Perdi un round e sei fuori · { $clock } a mossa
lobby-call = 🎉 { $host } organizza un party. Unisciti!
lobby-seated = Al tavolo, { $seated } su { $seats }: { $players }
offer-lapses = Scade { $moment }
offer-ends = L'offerta è aperta. Scadenza: { $time }.
closed-declined = { $guest } ha rifiutato la sfida di { $host }.
closed-cancelled =
    { $party ->
        [yes] Il party di { $host } è stato annullato.
       *[no] La sfida di { $host } è stata annullata.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ Il party di { $host } è scaduto prima di iniziare.
       *[no] ⌛ La sfida di { $host } è scaduta senza risposta.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 Un moderatore ha fermato il party di { $host }.
       *[no] 🛑 Un moderatore ha fermato la sfida di { $host }.
    }
turn = 👉 Tocca a { $mover }
turn-yours = 👉 Tocca a te
turn-thinking = 💭 { $computer } sta pensando…
offer-of-start = Inizi tu, se non premi **Muovi dopo**.
choice-of-start = Solo una scelta può vincere: muovi subito, oppure premi **Muovi dopo**.
clock-ends = ⏱️ Hai { $clock }. Scadenza: { $time }.
puzzle-terms = Un solo tentativo contro Difficile. Vincere si può.
retry-begins = 🔁 Riprova da qui.
party-round-begins = 🔄 È iniziato il round { $round }.
party-circle = In gioco { $left } su { $players }: { $circle }
party-out = Fuori: { $players }
party-order = Ordine di arrivo: { $places }
party-place = **{ $place }.** { $name }
result-won = 🏆 { $winner } ha vinto
result-lost = 💥 { $loser } ha perso
result-lapsed = ⌛ Nessun risultato
result-stopped = 🛑 Nessun risultato
ending-landed = { $name } ha centrato { $end }.
ending-day-over = Il giorno di questo enigma è finito.
ending-idle = Nessuno ha mosso per 7 giorni.
ending-stopped = Un moderatore ha fermato la partita.
exit-resigned = { $name } ha abbandonato.
exit-timed-out = { $name } ha finito il tempo.
exit-said = { $name } ha detto { $end }.
exit-passed = { $name } ha superato { $end }.
exit-had-to-say = { $name } ha dovuto dire { $said }.
exit-had-to-pass = { $name } ha dovuto superare { $end }.
puzzle-streak =
    { $days ->
        [one] 🔥 Serie: { $days } giorno
       *[other] 🔥 Serie: { $days } giorni
    }
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), provvisorio
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = Nessun punteggio è cambiato.
unrated-no-server = Amichevole: i punteggi esistono solo nei server.
unrated-chosen-start = Amichevole: chi inizia è stato scelto, non sorteggiato.
unrated-forced = Amichevole: con un solo passo possibile, ogni mossa è obbligata.
unrated-too-short = Amichevole: la partita è più corta di tre passi massimi.
unrated-played-enough = Amichevole: questa coppia ha già giocato { $games } partite classificate oggi.
unrated-unplayed = Amichevole: è finita prima di entrare nel vivo.
unrated-toss = Amichevole: chi ha perso non ha mai avuto una mossa vincente, quindi ha deciso la moneta. L'abilità decide in `/ngame match`.
rematch-withdrawn = Non aspetti più una rivincita.
rematch-waiting = 🔁 Rivincita? In attesa di { $players }.
rematch-needs-another = 🔁 Rivincita? Serve ancora un giocatore.
ping-challenged = ⚔️ { $name }, hai ricevuto una sfida.
ping-accepted-first = ⚔️ { $name }, la tua sfida è stata accettata. Inizi tu.
ping-accepted-second = ⚔️ { $name }, la tua sfida è stata accettata. Tu muovi dopo.
ping-begun = ⚔️ { $players }, la partita è cominciata. Inizia { $mover }.
ping-begun-first = ⚔️ { $name }, la tua partita è cominciata. Inizi tu.
ping-turn = 👉 { $name }, tocca a te. Il totale è { $total }.
ping-reminder = ⏰ { $name }, metà del tuo tempo è passata. Tocca a te: { $link }
board-replaced = { $game }: vedi il tabellone più recente
board-elsewhere = Questa partita si gioca in { $channel }. Per continuarla, usa lì `/ngame board`.
left-game = Hai lasciato **{ $game }** e puoi iniziare un'altra partita.
puzzle-stopped = 🛑 Hai fermato la partita privata di { $name }.
challenges-allowed = Gli altri membri possono sfidarti.
challenges-refused = Nessuno può sfidarti per nome, in nessun server. Puoi cambiare con `/ngame challenges allow:true`.
resign-rated = **Abbandonare questa partita?** È classificata, quindi può costarti dei punti.
resign-plain = **Abbandonare questa partita?**
resign-which = **Hai più partite qui. Quale vuoi lasciare?**
history-empty = Ancora nessuna mossa.
history-last = Le ultime { $shown } mosse su { $made }.
history-in-file = Tutte le mosse ({ $made }) sono nel file.
history-needs-files = Per il resto serve il permesso «Allegare file».
column-round = Round
column-seat = Chi
column-step = Passo
column-total = Totale
