### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = Non posso scrivere da solo in questo canale, quindi non potrei aggiornare una scheda. Chiedi a un admin di aggiungere ngame al server, con i permessi «Visualizzare il canale» e «Inviare i messaggi» qui.
refused-too-many-cards = Hai { $cards } tra enigmi e tornei aperti, che è il limite. Chiudine uno o aspetta: un enigma si chiude dopo 7 giorni.
refused-card-gone = Non c'è più: qui non ne ho traccia. Pubblicane un altro con `/ngame puzzle` o `/ngame tournament`.
refused-not-host-or-moderator = Può farlo solo { $host }, o un membro con il permesso «Gestire i messaggi».
card-replaced = Questa scheda ora è più in basso nel canale.
card-heading = 🧩 { $game }
card-terms = Batti il computer in modalità Difficile, in privato, con tutti i tentativi che vuoi. Scegli tu chi inizia.
card-turnout = Partecipanti: **{ $tried }** · Vincitori: **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } tentativo
       *[other] { $name } · { $tries } tentativi
    }
card-closes = Proposto da { $host } · chiude { $moment }
card-closed = Proposto da { $host } · chiuso
card-was-closed = L'enigma è chiuso. Tra un attimo la scheda lo mostrerà, con il pulsante «Spiega».
results-row =
    { $won ->
        [yes] ✅ { $name } · al tentativo { $tries }
       *[no] ⬜ { $name } · { $tries ->
            [one] { $tries } tentativo
           *[other] { $tries } tentativi
        }
    }
results-row-helped = 💡 { $name } vinto con aiuto · n. { $tries }
results-page = Pagina { $page } di { $pages }
try-counted = La tua vittoria è sulla scheda dell'enigma.
try-assisted = Hai avuto aiuto con queste regole. Una vittoria conta, ma la scheda non farà il tuo nome.
refused-card-open = Niente aiuti per questo enigma finché la scheda non si chiude. Insisti: vincere si può.
refused-card-closed = Questo enigma è chiuso. Premi «Spiega» per vedere come si vince.
game-tournament = Torneo
tournament-call = Eliminazione diretta, da { $least } a { $places } giocatori. Unisciti!
tournament-entrants = Iscritti (**{ $joined }**): { $players }
tournament-joined = Sei nel torneo. Ti menzionerò qui quando sarà ora del tuo incontro, e avrai almeno 5 minuti per premere «Ci sono».
tournament-left = Hai lasciato il torneo.
tournament-begun = Il torneo è iniziato. I primi abbinamenti sono in arrivo.
tournament-was-cancelled = Il torneo è annullato. Gli incontri già iniziati si possono finire.
tournament-cancelled = 🛑 Questo torneo è stato annullato.
tournament-lapsed = ⌛ Questo torneo è scaduto prima di iniziare.
tournament-won = 🏆 { $winner } ha vinto il torneo
tournament-no-champion = ⌛ Nessun campione
tournament-hosted = Hanno partecipato { $players } giocatori. Organizzato da { $host }
round-name =
    { $places ->
        [2] Finale
        [4] Semifinali
        [8] Quarti di finale
        [16] Ottavi di finale
        [32] Sedicesimi di finale
       *[other] Turno a { $places }
    }
bout-paired = { $one } vs { $other }
bout-won = { $winner } > { $loser }
bout-void = ❌ { $one }, { $other }
bout-waiting = { $name } vs …
bout-byes = Bye: { $players }
pairing-players = ⚔️ { $one } vs { $other }
pairing-walkover = 🏆 { $winner } passa il turno.
refused-tournament-here = In questo canale c'è già un torneo. Aspetta che finisca o usa un altro canale.
refused-not-entered = Non sei in questo torneo. Premi «Unisciti» per partecipare.
refused-tournament-full = I { $places } posti sono tutti occupati. Organizza un altro torneo in un canale diverso.
refused-too-few = Per un torneo servono almeno { $least } giocatori. Aspetta che altri premano «Unisciti».
refused-tournament-over = Questo torneo è finito. Organizzane un altro con `/ngame tournament`.
