### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · Zählspiele
help-intro = Erhöht abwechselnd eine gemeinsame Summe. Im Spiel „21“ addiert ihr 1, 2 oder 3: Wer 21 erreicht oder überschreitet, verliert.
help-ways =
    `/ngame start` Du gegen den Bot.
    `/ngame ladder` Du lernst in 26 Leveln.
    `/ngame daily` Du löst Tagesrätsel.
    `/ngame challenge` Zwei spielen eine Partie.
    `/ngame match` Zwei spielen mehrere Partien mit immer neuen Regeln.
    `/ngame table` Eine Gruppe zählt Runde um Runde. Alle kommen und gehen frei.
    `/ngame party` Wer eine Runde verliert, ist raus, bis nur einer bleibt.
    `/ngame tournament` Je zwei spielen um den Titel.
    `/ngame puzzle` Alle versuchen dasselbe Spiel gegen den Computer.
help-forget = `/ngame forget` löscht deine Daten.
help-example =
    Wähl ein `game` oder eigene Regeln:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Gib zum Ziehen eine Zahl ein, oder das Wort auf einem Button.
    `hint`, `undo`, `review`, `explain`: siegen lernen
    `go second`: den Computer beginnen lassen
    `ladder`: 26 Level
    `board`, `history`, `stats`: zurückblicken
    `resign`: diese Partie aufgeben
    `new`: nach einer Partie zurück zum Menü
    `q`: beenden
help-privacy-policy = Lies die [Datenschutzerklärung]({ $url }).
forget-question = **Alles löschen, was ngame über dich gespeichert hat?**
forget-warning = Deine Partien, Statistiken, Wertungen, Serie, Level und Titel werden auf allen Servern gelöscht. Deine laufenden Partien enden, als hättest du aufgegeben, und man kann dich wieder herausfordern. Das lässt sich nicht rückgängig machen.
forget-done = Erledigt. ngame hat alles gelöscht, was über dich gespeichert war.
