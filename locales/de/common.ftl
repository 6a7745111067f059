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
rules-steps = Addiere { $steps }.
rules-steps-from = Start bei { $base }, addiere { $steps }.
rules-avoid = Wer { $end } erreicht, verliert.
rules-reach = Wer genau { $end } trifft, gewinnt.
legal-totals = Sag { $totals }.
legal-totals-between = Sag eine Zahl von { $low } bis { $high }.
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
played-late-riser = Mittel war diesmal der Langschläfer: Er gibt erst gegen Ende sein Bestes.
played-tick-tock = Mittel war diesmal Tick-Tack: Er gibt im ersten Zug sein Bestes, im dritten und so weiter.
played-tock-tick = Mittel war diesmal Tack-Tick: Er gibt in jedem zweiten Zug sein Bestes.
played-daydreamer = Mittel war diesmal der Tagträumer: Er gibt sein Bestes, bis auf ein paar Aussetzer.
played-spark = Mittel war diesmal der Geistesblitz: Er rät meistens, mit ein paar perfekten Zügen.
played-gambler = Mittel war diesmal der Zocker: Eine Münze entscheidet, ob er sein Bestes gibt oder rät.
played-copycat = Mittel war diesmal der Nachmacher: Er kopiert deinen Schritt bis kurz vor Schluss.
