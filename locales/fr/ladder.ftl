### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Niveau { $level }
level-passed = 🪜 **Niveau { $level } réussi.**
level-won-ahead = 🪜 **Niveau { $level } gagné.** Pour monter, gagne le niveau { $due }.
ladder-climbed = 🪜 **Tu as gravi toute l’échelle.**
level-needs-clean-win = Seule une victoire sans aide valide un niveau.
level-help-is-practice = Avec un indice ou un retour, cet essai n’est qu’un entraînement.

level-title =
    { $level ->
        [1] Premiers pas
        [2] On allonge le pas
        [3] Donnant, donnant
        [4] La longue route
        [5] Motus
        [6] La patate chaude
        [7] Une longueur d’avance
        [8] Sortir de la cave
        [9] Grand froid
        [10] Fini les pas de loup
        [11] À l’étroit
        [12] Gros sabots
        [13] Méli-mélo
        [14] Numéros de téléphone
        [15] À pas de géant
        [16] De pierre en pierre
        [17] Le joker
        [18] Terrain accidenté
        [19] Grande randonnée
        [20] Le faux sommet
        [21] Sans écho
        [22] La porte close
        [23] Vitesse limitée
        [24] Les lapins
        [25] Le paquet de cartes
       *[26] Le sommet
    }

level-idea =
    { $level ->
        [1] Si tu dis { $before }, tu pourras toujours dire { $end } ensuite : réponds à 1 par 2, et à 2 par 1. Recule encore de trois en trois pour trouver les autres **nombres clés**. Commence par le plus petit, et dis le suivant à chaque tour.
        [2] Les nombres clés vont maintenant de { $gap } en { $gap }. C’est un de plus que le plus grand pas, donc l’ordinateur n’atteint jamais le suivant. Recule depuis { $end }, de { $gap } en { $gap }, et dis un de ces nombres à chaque tour.
        [3] Cette fois, le compte part d’un nombre clé : appuie sur **Jouer en 2e** et laisse l’ordinateur commencer. Réponds ensuite à chaque pas pour que les deux fassent { $gap }. Tu iras ainsi jusqu’à { $end }.
        [4] Diviser va plus vite que reculer. Divise { $end } par { $gap }, et commence par dire le reste. S’il n’y en a pas, appuie sur **Jouer en 2e**. Réponds ensuite à chaque pas pour que les deux fassent { $gap }.
        [5] Maintenant, le nombre final fait perdre : vise { $end }, juste avant. Recule depuis là, de { $gap } en { $gap }, pour trouver les nombres clés.
        [6] Enlève 1 au nombre qui fait perdre, et divise par { $gap }. Le reste est le premier nombre clé, même si c’est 0. Les autres suivent de { $gap } en { $gap }.
        [7] Seule la distance compte. Divise par { $gap } la distance du départ à { $end }. Le reste dit à quelle distance est le premier nombre clé. Les autres suivent de { $gap } en { $gap }.
        [8] Il y a aussi des nombres clés sous zéro. Recule depuis { $end }, de { $gap } en { $gap }, et continue après zéro.
        [9] Sous zéro, le dernier nombre sûr est plus loin de zéro que le nombre final : c’est { $end }. Descends depuis là, de { $gap } en { $gap }, pour trouver les nombres clés.
        [10] Chaque pas a toujours un partenaire : le plus petit et le plus grand font { $gap }. Recule donc depuis { $end }, de { $gap } en { $gap }, pour trouver les nombres clés.
        [11] Dire { $low } gagne aussi, car il ne reste pas la place d’un pas. Les nombres clés vont donc par deux : recule depuis { $low } et depuis { $end }, de { $gap } en { $gap }.
        [12] Tout nombre de { $low } à { $end } gagne, car il ne reste pas la place d’un pas. Recule depuis chacun, de { $gap } en { $gap }. Les nombres clés vont par groupes, et tous ceux d’un groupe conviennent.
        [13] Rassemble tout. Dis un nombre de { $low } à { $end }, et l’ordinateur n’a plus de coup sûr. Pour trouver les autres nombres clés, enlève à chacun, encore et encore, la somme du plus petit pas et du plus grand.
        [14] Tu peux toujours compléter un pas pour faire 10. Chaque nombre clé finit donc par le même chiffre que { $end }, aussi long soit-il.
        [15] Les grands pas ne changent rien. Tout nombre de { $low } à { $end } est un nombre clé, et le même groupe revient tous les { $gap } en reculant.
        [16] Ici, chaque total est dans la table de { $min }. Trouve le dernier qui ne dépasse pas { $end }. Recule depuis lui, de { $gap } en { $gap }, pour trouver les nombres clés.
        [17] Le pas de { $max } ne mène jamais d’un nombre clé à un autre : oublie-le. Ajoute 1 au deuxième plus grand pas, et recule chaque fois d’autant depuis { $end } pour les trouver.
        [18] Ces nombres clés sont irréguliers : prends du papier. Marque { $end }. Descends un par un, et marque chaque nombre d’où aucun pas ne tombe sur une marque. Les marques sont les nombres clés.
        [19] Descends depuis { $end }, et marque chaque nombre d’où aucun pas ne tombe sur une marque. Ces nombres clés forment vite un motif, que tu peux recopier jusqu’au départ.
        [20] Descends depuis { $end }, et marque chaque nombre d’où aucun pas ne tombe sur une marque. Les premiers de ces nombres clés ne suivent pas le motif : attends de le voir deux fois pour le recopier.
        [21] Les nombres clés vont de 4 en 4, en reculant depuis { $end }. Si le pas vers le suivant est interdit, ajoute la moitié de ce pas. Il faut alors l’autre moitié à l’ordinateur, qui ne peut pas te copier.
        [22] L’interdiction de copier déplace les nombres clés : depuis { $end }, recule de 7, puis 6, puis 7, puis 6, et ainsi de suite. Si tu ne peux en dire aucun, fais juste la moitié du chemin vers le prochain. Si c’est impossible aussi, fais la moitié du chemin vers celui d’après.
        [23] Un petit pas force l’ordinateur à un petit pas. Les nombres clés vont de 5 en 5, en reculant depuis { $end }. Si tu n’atteins pas le suivant, ajoute juste 1 : l’ordinateur ne l’atteindra pas non plus.
        [24] Découpe la distance jusqu’à { $end } en nombres de Fibonacci (1, 2, 3, 5, 8, 13, 21), toujours le plus grand possible : 17, c’est 13 + 3 + 1. Ajoute le plus petit morceau, à chaque tour. S’il n’y en a qu’un au départ, appuie sur **Jouer en 2e**.
        [25] Laisse les nombres clés à l’ordinateur, et épuise ses cartes. Appuie sur **Jouer en 2e**, puis ajoute { $max } à chaque fois. Il lui faut un { $min } pour chaque nombre clé, et il n’y en a que quatre.
       *[26] Cette fois, la carte qu’il te faut peut s’épuiser. Commence, et dis les nombres clés : recule depuis { $end }, de { $gap } en { $gap }. Quand la carte qu’il te faut manque, joue la plus grande qui reste. Les 1 sont alors épuisés aussi, donc l’ordinateur ne peut pas en profiter.
    }
level-use-key-numbers = Dis un nombre clé dès que tu peux. Si le compte part de l’un d’eux, appuie sur **Jouer en 2e**.
