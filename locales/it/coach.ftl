### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = un numero qualsiasi da { $low } a { $high }
now-assisted = Quella che stai giocando ora è una partita con aiuto.
hint-losing = Nessuna mossa da { $total } vince contro un gioco perfetto.
hope-against-hard = In modalità Difficile il computer non sbaglia mai: ti restano «Ritira mossa» o una nuova partita.
hope-of-slip = A questa difficoltà il computer può sbagliare: continua e aspetta un errore, oppure premi «Ritira mossa».
hope-none = Da qui il computer non può sbagliare: ti restano «Ritira mossa» o una nuova partita.
hint-choose-start = Nessuna mossa da { $total } vince. Ma puoi vincere se fai iniziare il computer.
hint-landmark = Punta a **{ $key }**. È un numero chiave: chi lo dice può sempre vincere.
hint-work-backwards = Quale numero prima ti assicura di arrivarci?
hint-play-total = Gioca **{ $label }**.
hint-play-step = Gioca **{ $label }**, per arrivare a { $total }.
hint-go-second = Premi **Muovi dopo**.
hint-wins-now = Così vinci subito.
hint-then-keys = Poi vai a un numero chiave a ogni mossa: ce ne sarà sempre uno a portata.
hint-then-pairs = Poi fai in modo che il passo del computer più il tuo faccia sempre { $pair }.
hint-then-watch = Non basta a forzare la vittoria, quindi prendi un numero chiave se ti capita a portata.
hint-only-a-try = Qui nessuna mossa vince, ma questa è la più promettente.
hint-keys = Numeri chiave: { $keys }
hint-assisted = Ora è una partita con aiuto.
explain-kind = Come vincere
explain-first-wins = Vince il primo giocatore
explain-second-wins = Vince il secondo giocatore
explain-mover-wins = Da { $total }, chi deve muovere vince
explain-mover-loses = Da { $total }, chi deve muovere perde
explain-already-won = Chi ha detto { $total } ha vinto
explain-landed = Centrarlo chiude la partita.
explain-cornered =
    { $goal ->
        [reach] Chi deve muovere non ha mosse sicure: ogni passo porta oltre { $end }.
       *[avoid] Chi deve muovere non ha mosse sicure: ogni passo porta a { $end } o oltre.
    }
explain-opening = Inizia andando a **{ $choice }**.
explain-no-opening = Nessun passo da { $total } vince contro un gioco perfetto, quindi muovi dopo, se puoi.
explain-last-move-lands = **Ragiona a ritroso.** Di' { $choice } e vinci.
explain-last-move-corners =
    { $goal ->
        [reach] **Ragiona a ritroso.** Di' { $choice } e vinci: dopo, ogni passo porta oltre { $end }.
       *[avoid] **Ragiona a ritroso.** Di' { $choice } e vinci: dopo, ogni passo porta a { $end } o oltre.
    }
explain-forced-odd =
    { $moves ->
        [one] Con un solo passo possibile, nessuno ha scelta. C'è spazio per { $moves } mossa sicura, quindi chi inizia fa l'ultima.
       *[other] Con un solo passo possibile, nessuno ha scelta. C'è spazio per { $moves } mosse sicure, un numero dispari, quindi chi inizia fa l'ultima.
    }
explain-forced-even = Con un solo passo possibile, nessuno ha scelta. C'è spazio per { $moves } mosse sicure, un numero pari, quindi chi muove dopo fa l'ultima.
explain-end-is-near = La fine è così vicina che basta una mossa.
explain-pairs = Qualunque cosa aggiunga l'avversario, puoi portare la somma dei due passi a { $pair }. Quindi vince anche chi dice { $choice }, e così via, scendendo di { $pair } alla volta.
explain-bad-number = Ora scendi di un numero alla volta. Dire { $bad } non conviene: l'avversario aggiunge { $step } e arriva a { $key }.
explain-good-number = Invece dire { $key } vince, perché da lì nessun passo porta a un numero vincente.
explain-all-bad = Lo stesso vale per ogni numero a un passo da uno vincente.
explain-keys = I **numeri chiave** fanno vincere chi li dice: { $keys }
explain-repeats = Lo schema si ripete ogni { $period } numeri.
explain-repeats-below = Da { $top } in giù, lo schema si ripete ogni { $period } numeri.
explain-answer-list = **Rispondi a ogni passo.** Vai a un numero chiave: ce n'è sempre uno a portata. Per esempio, dopo aver detto { $key }:
explain-answer-range = **Rispondi a ogni passo.** Quando hai un numero chiave, fai in modo che il passo dell'avversario più il tuo faccia { $pair }.
row-they-add = Rivale
row-you-add = Tu
review-mistake-heading = { $total } è stata la mossa decisiva
review-mistake = { $name } ha mosso da { $from } a { $to }. Andando a **{ $choice }** avrebbe vinto.
review-perfect = 🌟 Una vittoria senza errori per { $name }!
review-start-heading =
    { $first ->
        [yes] Iniziare è stato l'errore decisivo
       *[no] Muovere dopo è stato l'errore decisivo
    }
review-start =
    { $first ->
        [yes] { $name } ha iniziato da { $total }, dove nessuna mossa vince. Con **Muovi dopo** avrebbe vinto.
       *[no] { $name } ha lasciato iniziare il computer. Iniziando da { $total } avrebbe vinto.
    }
review-hopeless-heading = Partita decisa in partenza
review-hopeless-first = { $name } non ha mai avuto una mossa vincente: da { $total }, con un gioco perfetto, vince chi muove dopo.
review-hopeless-second = { $name } non ha mai avuto una mossa vincente: da { $total }, con un gioco perfetto, vince chi inizia.
review-forfeit-heading = Nessuna mossa decisiva
review-open-heading = La partita era ancora aperta
review-held = { $name } aveva la vittoria in mano a { $total }, un numero chiave.
review-could-have-won = { $name } poteva vincere andando da { $total } a { $choice }.
review-no-moves = Non è stata fatta nessuna mossa.
verdict-kept = 🟩 { $name } mantiene la vittoria
verdict-threw = ❌ { $name } spreca la vittoria
verdict-lost = ⬛ { $name } non ha scampo
review-first = La prima mossa è stata di { $name }.
review-keys = I numeri chiave fanno vincere chi li dice: { $keys }
