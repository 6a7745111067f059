### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · giochi di conteggio
help-intro = A turno si fa salire un unico totale. Nel 21 si aggiunge 1, 2 o 3: chi raggiunge o supera 21 perde.
help-ways =
    `/ngame start` Giochi contro il computer.
    `/ngame ladder` Impari in 26 livelli.
    `/ngame daily` Risolvi gli enigmi di oggi.
    `/ngame challenge` Due giocano una partita.
    `/ngame match` Due giocano più partite, con regole sempre nuove.
    `/ngame table` Un gruppo conta, round dopo round. Si entra e si esce a piacere.
    `/ngame party` Chi perde un round esce, finché ne resta uno.
    `/ngame tournament` Uno contro uno per il titolo.
    `/ngame puzzle` Tutti provano la stessa partita contro il computer.
help-forget = `/ngame forget` cancella i tuoi dati.
help-example =
    Scegli un `game` o crea le tue regole:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Scrivi un numero per muovere, o la parola su un pulsante.
    `hint`, `undo`, `review`, `explain`: impara a vincere
    `go second`: fai iniziare il computer
    `ladder`: 26 livelli
    `board`, `history`, `stats`: rivedi com'è andata
    `resign`: abbandona questa partita
    `new`: torna al menu, dopo una partita
    `q`: esci
help-privacy-policy = Leggi l’[informativa sulla privacy]({ $url }).
forget-question = **Cancellare tutto ciò che ngame ha salvato su di te?**
forget-warning = Spariscono partite, statistiche, punteggi, serie, livelli e titoli, in ogni server. Le tue partite in corso finiscono come se avessi abbandonato, e gli altri potranno di nuovo sfidarti. Non si può annullare.
forget-done = Fatto. ngame ha cancellato tutto ciò che aveva salvato su di te.
