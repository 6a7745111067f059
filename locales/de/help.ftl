### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · Zählspiele
help-intro = Erhöht abwechselnd eine gemeinsame Summe. Im Spiel „21“ addiert ihr 1 bis 3: Wer 21 erreicht, verliert.
help-commands =
    `/ngame start` gegen den Computer
    `/ngame ladder` zwanzig Level
    `/ngame daily` das Tagesrätsel
    `/ngame challenge`, `match` zu zweit
    `/ngame party`, `tournament` Gruppe
    `/ngame puzzle` ein Rätsel für alle
    `/move 14` oder Button drücken
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` siegen lernen
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` Datenschutz
    `/ngame stop` für Mods
help-example =
    Wähl ein `game` oder eigene Regeln:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Gib zum Ziehen eine Zahl ein, oder das Wort auf einem Button.
    `hint`, `undo`, `review`, `explain`: siegen lernen
    `go second`: den Computer beginnen lassen
    `ladder`: zwanzig Level
    `board`, `history`, `stats`: zurückblicken
    `resign`: diese Partie aufgeben
    `new`: nach einer Partie zurück zum Menü
    `q`: beenden
forget-question = **Alles löschen, was ngame über dich gespeichert hat?**
forget-warning = Deine Partien, Statistiken, Wertungen, Serie, Level und Titel werden auf allen Servern gelöscht. Deine laufenden Partien enden, als hättest du aufgegeben, und man kann dich wieder herausfordern. Das lässt sich nicht rückgängig machen.
forget-done = Erledigt. ngame hat alles gelöscht, was über dich gespeichert war.
