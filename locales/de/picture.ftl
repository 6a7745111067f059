### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = { $said } war der Fehler: { $better } hätte gewonnen
picture-hopeless =
    { $first ->
        [yes] Der erste Spieler hatte nie eine Chance
       *[no] Der zweite Spieler hatte nie eine Chance
    }
picture-open =
    { $first ->
        [yes] Der erste Spieler stand beim Abbruch auf Gewinn
       *[no] Der zweite Spieler stand beim Abbruch auf Gewinn
    }
picture-forfeit =
    { $first ->
        [yes] Der erste Spieler stand auf Gewinn, hörte aber auf
       *[no] Der zweite Spieler stand auf Gewinn, hörte aber auf
    }
picture-best-play =
    { $first ->
        [yes] Bei bestem Spiel gewinnt der erste Spieler
       *[no] Bei bestem Spiel gewinnt der zweite Spieler
    }
picture-said = sagte { $total }
picture-wins = { $total } gewinnt
legend-key = Schlüsselzahl
legend-more-keys = mehr Schlüsselzahlen
legend-loses = verliert
legend-first = Erster
legend-second = Zweiter
legend-left-out = ausgelassen
legend-label = { $label } ist { $total }
picture-alt-text = { $headline }. { $rules } Eine Zahlengerade zeigt die Schlüsselzahlen, darüber die Züge des ersten Spielers, darunter die des zweiten.
