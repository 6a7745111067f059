### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = n’importe quel nombre de { $low } à { $high }
now-assisted = Ta partie en cours devient une partie avec aide.

hint-losing = Depuis { $total }, aucun coup ne gagne contre un jeu parfait.
hope-against-hard = En Difficile, l’ordinateur ne se trompe jamais : il te reste le bouton Retour ou une nouvelle partie.
hope-of-slip = À cette difficulté, l’ordinateur peut se tromper : continue et guette une erreur, ou appuie sur Retour.
hope-none = L’ordinateur ne peut plus se tromper : il te reste le bouton Retour ou une nouvelle partie.
hint-choose-start = Depuis { $total }, aucun coup ne gagne. Mais tu peux gagner si tu laisses l’ordinateur commencer.
hint-landmark = Vise **{ $key }**. C’est un nombre clé : qui le dit peut toujours gagner.
hint-work-backwards = Quel nombre avant lui t’assure d’y arriver ?
hint-play-total = Joue **{ $label }**.
hint-play-step = Joue **{ $label }**, pour faire { $total }.
hint-go-second = Appuie sur **Jouer en 2e**.
hint-wins-now = Ça gagne tout de suite.
hint-then-keys = Ensuite, va sur un nombre clé à chaque tour : il y en aura toujours un à portée.
hint-then-pairs = Ensuite, fais en sorte que le pas de l’ordinateur et le tien fassent { $pair } à chaque fois.
hint-then-watch = Ça ne force pas la victoire, alors prends un nombre clé dès qu’il y en a un à portée.
hint-only-a-try = Aucun coup ne gagne ici, mais c’est la meilleure tentative.
hint-keys = Nombres clés : { $keys }
hint-assisted = C’est désormais une partie avec aide.

explain-kind = Comment gagner
explain-first-wins = Le premier joueur gagne
explain-second-wins = Le second joueur gagne
explain-mover-wins = Depuis { $total }, qui doit jouer gagne
explain-mover-loses = Depuis { $total }, qui doit jouer perd
explain-already-won = Qui a dit { $total } a gagné
explain-landed = Tomber dessus met fin à la partie.
explain-cornered =
    { $goal ->
        [reach] Qui doit jouer n’a aucun coup sûr : chaque pas mène au-delà de { $end }.
       *[avoid] Qui doit jouer n’a aucun coup sûr : chaque pas mène à { $end } ou au-delà.
    }
explain-opening = Commence par dire **{ $choice }**.
explain-no-opening = Depuis { $total }, aucun pas ne gagne contre un jeu parfait : joue en second si tu peux.
explain-last-move-lands = **Raisonne à rebours.** Dis { $choice } et tu gagnes.
explain-last-move-corners =
    { $goal ->
        [reach] **Raisonne à rebours.** Dis { $choice } et tu gagnes : ensuite, chaque pas mène au-delà de { $end }.
       *[avoid] **Raisonne à rebours.** Dis { $choice } et tu gagnes : ensuite, chaque pas mène à { $end } ou au-delà.
    }
explain-forced-odd =
    { $moves ->
        [one] Avec un seul pas possible, personne n’a le choix. Il y a la place pour { $moves } coup sûr, donc qui joue en premier fait le dernier.
       *[other] Avec un seul pas possible, personne n’a le choix. Il y a la place pour { $moves } coups sûrs, un nombre impair, donc qui joue en premier fait le dernier.
    }
explain-forced-even = Avec un seul pas possible, personne n’a le choix. Il y a la place pour { $moves } coups sûrs, un nombre pair, donc qui joue en second fait le dernier.
explain-end-is-near = La fin est si proche qu’un coup suffit.
explain-pairs = Quoi que l’autre ajoute, tu peux faire que vos deux pas totalisent { $pair }. Dire { $choice } gagne donc aussi, et ainsi de suite en descendant de { $pair } en { $pair }.
explain-bad-number = Descends maintenant nombre par nombre. Dire { $bad } est mauvais : l’autre ajoute { $step } et obtient { $key }.
explain-good-number = Mais dire { $key } gagne, car de là aucun pas ne mène à un nombre gagnant.
explain-all-bad = Il en va de même de tout nombre situé à un pas d’un nombre gagnant.
explain-keys = Les **nombres clés** font gagner qui les dit : { $keys }
explain-repeats = Le motif se répète tous les { $period } nombres.
explain-repeats-below = En descendant depuis { $top }, le motif se répète tous les { $period } nombres.
explain-answer-list = **Réponds à chaque pas.** Va sur un nombre clé : il y en a toujours un à portée. Par exemple, quand tu as dit { $key } :
explain-answer-range = **Réponds à chaque pas.** Une fois sur un nombre clé, fais en sorte que le pas adverse et le tien fassent { $pair }.
row-they-add = Son pas
row-you-add = Ton pas

review-mistake-heading = { $total } a été le coup décisif
review-mistake = { $name } a fait passer le total de { $from } à { $to }. Il fallait dire **{ $choice }** pour gagner.
review-perfect = 🌟 Une victoire sans faute pour { $name } !
review-start-heading =
    { $first ->
        [yes] Commencer a été l’erreur décisive
       *[no] Jouer en second a été l’erreur décisive
    }
review-start =
    { $first ->
        [yes] { $name } a commencé depuis { $total }, où aucun coup ne gagne. Il fallait **Jouer en 2e** pour gagner.
       *[no] { $name } a laissé l’ordinateur commencer. Il fallait jouer en premier depuis { $total } pour gagner.
    }
review-hopeless-heading = Joué d’avance
review-hopeless-first = { $name } n’a jamais eu de coup gagnant : depuis { $total }, un jeu parfait fait gagner qui joue en second.
review-hopeless-second = { $name } n’a jamais eu de coup gagnant : depuis { $total }, un jeu parfait fait gagner qui joue en premier.
review-forfeit-heading = Aucun coup n’a été décisif
review-open-heading = Rien n’était joué
review-held = { $name } tenait la victoire à { $total }, un nombre clé.
review-could-have-won = { $name } aurait pu gagner en allant de { $total } à { $choice }.
review-no-moves = Aucun coup n’a été joué.
verdict-kept = 🟩 { $name } garde le gain
verdict-threw = ❌ { $name } laisse filer le gain
verdict-lost = ⬛ { $name } sans coup gagnant
review-first = Le premier coup était celui de { $name }.
review-keys = Les nombres clés font gagner qui les dit : { $keys }
