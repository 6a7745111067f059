### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (ancien joueur)
name-you = Joueur
name-numbered = Joueur { $number }
name-computer = Ordinateur
name-terminal = ce terminal

sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = de { $low } à { $high }
days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
hours = { $hours } h
minutes = { $minutes } min
seconds = { $seconds } s

game-hundred = Objectif cent
game-avoid = Ne dis pas { $end }
game-reach = Course à { $end }
game-random = Règles au hasard
game-daily = Énigme du jour
rules-base = On part de { $base }.

rules-steps = Ajoute { $steps }.
rules-steps-between = Ajoute un nombre au choix entre { $low } et { $high }.
rules-avoid = Qui atteint ou dépasse { $end } perd.
rules-reach = Tombe pile sur { $end } pour gagner.
rules-no-move = Tu gagnes aussi si ton adversaire ne peut que le dépasser.

legal-totals = Dis { $totals }.
legal-totals-between = Dis un nombre de { $low } à { $high }.

difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
played-introduction = Moyen a une faiblesse secrète à chaque partie.

played-late-riser = Cette fois, il n’a joué au mieux que vers la fin.
played-tick-tock = Cette fois, il n’a joué au mieux qu’à son premier coup, au troisième, et ainsi de suite.
played-tock-tick = Cette fois, il n’a joué au mieux qu’à son deuxième coup, au quatrième, et ainsi de suite.
played-daydreamer = Cette fois, il a joué au mieux, à quelques absences près.
played-spark = Cette fois, il a joué au hasard, à part quelques coups parfaits.
played-gambler = Cette fois, il a tiré à pile ou face entre son meilleur coup et le hasard.
played-copycat = Cette fois, il a copié ton pas presque jusqu’à la fin.
