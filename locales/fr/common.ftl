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

rules-steps = Ajoute { $steps }.
rules-steps-from = Depuis { $base }, ajoute { $steps }.
rules-avoid = Qui atteint { $end } perd.
rules-reach = Tombe pile sur { $end } pour gagner.

legal-totals = Dis { $totals }.
legal-totals-between = Dis un nombre de { $low } à { $high }.

difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile

played-late-riser = Moyen jouait en mode Lève-tard : il ne joue au mieux que vers la fin.
played-tick-tock = Moyen jouait en mode Tic-Tac : il joue au mieux à son premier coup, au troisième, et ainsi de suite.
played-tock-tick = Moyen jouait en mode Tac-Tic : il joue au mieux à son deuxième coup, au quatrième, et ainsi de suite.
played-daydreamer = Moyen jouait en mode Rêveur : il joue au mieux, à quelques absences près.
played-spark = Moyen jouait en mode Étincelle : surtout au hasard, avec quelques coups parfaits.
played-gambler = Moyen jouait en mode Parieur : il tire à pile ou face entre son meilleur coup et le hasard.
played-copycat = Moyen jouait en mode Copieur : il copie ton pas presque jusqu’à la fin.
