### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **Impostazioni di questo server**
settings-language = `language`: la lingua dei messaggi pubblici è { $name }.
settings-language-auto = `language:auto` I messaggi pubblici seguono la lingua del server, altrimenti quella dei giocatori.
settings-solo =
    { $solo ->
        [private] `solo:private` Solo chi le chiede vede partite contro il computer, statistiche e classifiche.
       *[public] `solo:public` Tutti vedono partite contro il computer, statistiche e classifiche.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` Niente indizi, ritiro delle mosse, analisi, nuovi tentativi o spiegazioni, tranne quella di un enigma chiuso.
       *[on] `coach:on` Qui funzionano indizi, ritiro delle mosse, analisi, nuovi tentativi e spiegazioni.
    }
settings-zone = `timezone:{ $zone }` Gli enigmi del giorno cambiano alla mezzanotte locale, e `begins` accetta un orario.
settings-no-zone = `timezone` non è impostato, quindi gli enigmi del giorno cambiano a mezzanotte UTC.
settings-channels = Per limitare ngame ad alcuni canali o ruoli, apri Impostazioni del server → Integrazioni → ngame.
refused-unknown-zone = { $typed } non è un fuso orario. Scrivi in inglese una grande città vicina e scegli un suggerimento, come `Europe/Rome`.
refused-stale-confirmation = Quel pulsante è già stato usato o è scaduto. Ripeti il comando per averne uno nuovo.
season-question = **Iniziare una nuova stagione?**
season-warning = Pubblicherò qui la top 10 finale, poi tutti i punteggi di questo server ripartiranno da capo. Non si può annullare.
season-over = 🏁 La stagione è finita
season-standings = Punteggi finali, con duelli vinti e persi:
season-empty = Nessuno aveva un punteggio.
season-begins = Inizia ora una nuova stagione, con tutti a 1500.
erase-question = **Cancellare tutto ciò che ngame ha salvato riguardo a questo server?**
erase-warning = Partite e tornei in corso finiscono senza risultato. Spariscono partite, enigmi, punteggi, titoli, classifiche e impostazioni. I membri conservano statistiche, serie e livelli personali. Non si può annullare.
erase-begun = Fatto. Le partite in corso sono terminate e tutto il resto viene cancellato ora. In un server molto grande ci vuole qualche minuto.
