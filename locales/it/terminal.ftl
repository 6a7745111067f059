### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · scrivi `help` per i comandi, o `q` per uscire
terminal-thinking = Totale: { $total }. Il computer sta pensando…
terminal-not-text = Quella riga contiene un byte che non è UTF-8, quindi l’ho ignorata. Scrivila di nuovo.
choice-custom = custom: scegli tu i numeri
choice-demo = demo: prova tutto il bot in un canale simulato
choice-play = play: gioca contro il computer
choice-setup = setup: collega il bot a Discord
ask-activity = Che cosa vuoi fare?
ask-game = Quale gioco?
ask-minimum = Passo minimo?
ask-maximum = Passo massimo?
ask-base = Numero di partenza?
ask-final = Numero finale?
ask-goal = Evitarlo (avoid) o centrarlo (reach)?
ask-difficulty = Difficoltà?
ask-first = Chi inizia? (y per te, n per il computer)
ask-again = Un'altra partita? (`new` per il menu)
wrong-choice = Non è nell'elenco. Scrivi il numero o il nome.
wrong-number = Serve un solo numero intero. Riprova.
wrong-again = Quella partita è finita. Scrivi y per rigiocare, n per uscire, new per il menu, o la parola su un pulsante.
solve-past-the-end = A { $total } la partita è finita. Indica un `--at` non oltre { $last_safe }, l'ultimo numero sicuro.
solve-too-far-back = Un elenco di passi si risolve solo fino a { $most } dalla fine. Indica un `--at` di almeno { $lowest }.
solve-out-of-range = { $total } è fuori dai limiti. Tieni `--at` entro ±10^15.
solve-moves-after-the-end = La partita è finita a { $end }. Togli da `{ $flag }` { $total } e ciò che segue.
solve-no-such-step = Nessun passo porta da { $from } a { $to }. Elenca in `{ $flag }` ogni totale detto, in ordine.
solve-unwritten = Impossibile scrivere { $path }: { $cause }.
solve-unprinted = Impossibile stampare: { $cause }.

demo-greeting = **ngame demo** · Questo canale è simulato e non viene salvato nulla. Sei { $name }. Scrivi un comando, un numero o il testo di un pulsante, o `q` per uscire.
demo-other-speaker = Per parlare come un’altra persona, inizia la riga con il suo nome, come `bob: 2`.
demo-private = Solo { $name } può vederlo.
demo-moment = tra { $span }
demo-full = Nella demo c’è posto solo per { $most } persone. Usa un nome che hai già usato.
