begins-advice = Indica in `begins` un'attesa da 10 secondi a 7 giorni, come `2h` o `3d`. Se il server ha un fuso orario, va bene anche `20:00`.
begins-unreadable = { $typed } non è un orario né una durata.
begins-too-soon = { $typed } è già passato o è troppo presto.
begins-too-late = { $typed } è tra più di 7 giorni.
refused-no-zone = Un orario richiede il fuso orario del server. Un admin può impostarlo, come `/ngame-admin settings timezone:Europe/London`. Nel frattempo indica un'attesa, come `begins:2h`.
suggestion-time =
    { $time } ({ $weekday ->
        [1] lunedì
        [2] martedì
        [3] mercoledì
        [4] giovedì
        [5] venerdì
        [6] sabato
       *[other] domenica
    })
refused-weekly-needs-begins = Un torneo settimanale ha bisogno di un orario. Aggiungi `begins`, come `begins:2h`, e si ripeterà ogni settimana a quell'ora.
refused-weekly-needs-manager = Solo un membro con il permesso «Gestire il server» può creare un torneo settimanale. Togli `weekly` per organizzarne uno solo.
refused-already-entered = Sei già nel torneo. Ti menzionerò quando sarà ora del tuo incontro.
tournament-begins = Inizia da solo { $moment }
weekly-begins = Inizia { $moment }, poi ogni settimana
tournament-delayed = ⏳ Inizierà appena finisce l'altro torneo di questo canale.
tournament-reminder = ⏰ Il vostro torneo inizia { $moment }. Siate qui per premere «Ci sono».
tournament-too-few = ⌛ Si sono uniti meno di { $least } giocatori, quindi il torneo non è iniziato.
weekly-lapsed = Sono { $weeks } settimane di fila, quindi il torneo settimanale finisce qui.
weekly-cancelled = La prossima settimana non ci sarà il torneo.
refused-tournament-begun = Questo torneo è iniziato, quindi i giocatori non cambiano. Per ritirarti, usa `/ngame resign`.
entrant-put-out = La moderazione ha escluso { $name } dal torneo.
champion-terms = Per il titolo bisogna vincere la finale e almeno un incontro in cui entrambi hanno mosso.
button-bracket = Incontri
bout-watch = guarda
bracket-more = Premi **Incontri** per vederne ancora { $more }.
game-weekly-tournament = Torneo settimanale
pairing-terms = Chi non preme «Ci sono» in tempo è fuori.
