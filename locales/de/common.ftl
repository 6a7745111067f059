### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (früherer Spieler)
name-you = Spieler
name-numbered = Spieler { $number }
name-computer = Computer
name-terminal = diesem Terminal
sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = { $low } bis { $high }
days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
hours = { $hours } h
minutes = { $minutes } min
seconds = { $seconds } s
game-hundred = Auf zur Hundert
game-avoid = Sag nicht { $end }
game-reach = Wettlauf zur { $end }
game-random = Zufallsregeln
game-daily = Tagesrätsel
rules-base = Beginne bei { $base }.
rules-steps = Addiere { $steps }.
rules-steps-between = Addiere eine beliebige Zahl von { $low } bis { $high }.
rules-avoid = Wer { $end } erreicht oder überschreitet, verliert.
rules-reach = Wer genau { $end } trifft, gewinnt.
rules-no-move = Du gewinnst auch, wenn dein Gegner nur noch darüber hinaus kann.
legal-totals = Sag { $totals }.
legal-totals-between = Sag eine Zahl von { $low } bis { $high }.
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
played-introduction = Mittel hat in jeder Partie eine geheime Schwäche.
played-late-riser = Diesmal gab er erst gegen Ende sein Bestes.
played-tick-tock = Diesmal gab er nur in seinem ersten Zug sein Bestes, im dritten und so weiter.
played-tock-tick = Diesmal gab er nur in seinem zweiten Zug sein Bestes, im vierten und so weiter.
played-daydreamer = Diesmal gab er sein Bestes, bis auf ein paar Aussetzer.
played-spark = Diesmal hat er geraten, bis auf ein paar perfekte Züge.
played-gambler = Diesmal entschied eine Münze, ob er sein Bestes gab oder riet.
played-copycat = Diesmal kopierte er deinen Schritt bis kurz vor Schluss.
