### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-refuse = Non sfidatemi
button-join = Unisciti
button-leave = Lascia
button-begin = Inizia
button-other = Altro…
button-hint = Indizio
button-undo = Ritira mossa
button-resign = Abbandona
button-confirm-resign = Sì, abbandona
button-go-second = Muovi dopo
button-ready = Ci sono
button-withdraw = Rinuncia
button-refresh = Aggiorna
button-rematch = Rivincita
button-review = Analisi
button-retry = Ritenta
button-share = Condividi
button-show = Vedi tabellone
button-play = Gioca
button-ladder = Scalata
button-next-level = Prossimo livello
button-try-again = Rigioca
button-results = Risultati
button-close = Chiudi
button-explain = Spiega
button-previous = Indietro
button-next = Avanti
button-more = Altro
button-show-tournament = Vedi torneo
button-new-season = Inizia nuova stagione
button-erase = Cancella i dati del server
button-daily = Enigma di oggi
button-table = Tavolo
button-forget = Cancella i miei dati
button-show-numbered = Tabellone { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }
form-title = La tua mossa da { $total }
form-total = Il nuovo totale
form-step = Il passo da aggiungere
form-unavailable = Scrivi la mossa con `/move`.
suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, perde)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (fa { $total }, perde)
       *[no] { $number } (fa { $total })
    }
