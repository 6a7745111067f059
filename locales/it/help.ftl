### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · giochi di conteggio
help-intro = A turno si fa salire un unico totale. Nel 21 si aggiunge da 1 a 3: chi arriva a 21 perde.
help-commands =
    `/ngame start` contro il computer
    `/ngame ladder` venti livelli
    `/ngame daily` l'enigma di oggi
    `/ngame challenge`, `match` in due
    `/ngame party`, `tournament` in tanti
    `/ngame puzzle` un enigma per tutti
    `/move 14` o premi un pulsante
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` come vincere
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` privacy
    `/ngame stop` per i moderatori
help-example =
    Scegli un `game` o crea le tue regole:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Scrivi un numero per muovere, o la parola su un pulsante.
    `hint`, `undo`, `review`, `explain`: impara a vincere
    `go second`: fai iniziare il computer
    `ladder`: venti livelli
    `board`, `history`, `stats`: rivedi com'è andata
    `resign`: abbandona questa partita
    `new`: torna al menu, dopo una partita
    `q`: esci
forget-question = **Cancellare tutto ciò che ngame ha salvato su di te?**
forget-warning = Spariscono partite, statistiche, punteggi, serie, livelli e titoli, in ogni server. Le tue partite in corso finiscono come se avessi abbandonato, e gli altri potranno di nuovo sfidarti. Non si può annullare.
forget-done = Fatto. ngame ha cancellato tutto ciò che aveva salvato su di te.
