### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Niveau { $level }
level-passed = 🪜 **Niveau { $level } réussi.**
level-won-ahead = 🪜 **Niveau { $level } gagné.** Pour monter, gagne le niveau { $due }.
ladder-climbed = 🪜 **Tu as gravi toute l’échelle.**
level-needs-clean-win = Seule une victoire sans aide valide un niveau.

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
        [1] Compte à rebours de trois en trois depuis le nombre final : ce sont les nombres clés, et qui en dit un peut toujours dire le suivant.
        [2] L’écart entre les nombres clés vaut le plus grand pas plus un, donc ton adversaire ne peut jamais le franchir en un coup.
        [3] Une fois que tu as dit un nombre clé, réponds à chaque pas pour que la somme des deux fasse l’écart entre les nombres clés.
        [4] Divise le nombre final par l’écart entre les nombres clés et commence par le reste, ou joue en second s’il n’y en a pas.
        [5] Pour éviter un nombre, cherche à tomber sur celui qui le précède.
        [6] Éviter un nombre abaisse chaque nombre clé d’une unité : joue donc en second quand la division par l’écart laisse un reste de un.
        [7] Quel que soit le départ, seule compte la distance jusqu’à la fin.
        [8] Zéro est un nombre comme un autre : la distance jusqu’à la fin, c’est la portion sous zéro plus la portion au-dessus.
        [9] Sous zéro, le dernier nombre sûr vaut toujours le nombre final moins un, ce qui l’éloigne de zéro.
        [10] Les nombres clés reviennent avec un écart égal à la somme du plus petit pas et du plus grand, car tu peux toujours faire que deux pas donnent cette somme.
        [11] Pas besoin de tomber sur le nombre final : laisser moins de place que le plus petit pas gagne aussi.
        [12] Les nombres clés viennent par suites aussi longues que le plus petit pas, et tout nombre d’une suite convient.
        [13] Pour tout intervalle de pas, divise la distance jusqu’au dernier nombre sûr par l’écart, et joue en second si le reste est strictement inférieur au plus petit pas.
        [14] Quand l’écart vaut dix, tous les nombres clés finissent par le même chiffre, si longs soient-ils.
        [15] Les grands pas ne demandent rien de neuf : une division par l’écart suffit toujours à savoir qui gagne.
        [16] Quand les pas ont un diviseur commun, prends-le pour unité et ignore le reste.
        [17] Un pas supplémentaire ne change rien s’il ne mène jamais d’un nombre clé à un autre.
        [18] Les nombres clés ne sont pas toujours régulièrement espacés : pars de la fin, et marque chaque nombre d’où aucun pas ne mène à un nombre marqué.
        [19] Dès que les marques se répètent sur la longueur du plus grand pas, elles se répètent jusqu’au départ.
        [20] Un motif peut ne s’installer qu’à une certaine distance de la fin : vérifie qu’il se répète avant de t’y fier.
        [22] Pars de la fin et note à côté de chaque total les pas qui y gagnent. S’il n’y en a aucun, dis ce total. S’il n’y en a qu’un, atteins-le avec ce pas-là.
       *[26] Un même total peut gagner ou perdre selon les cartes restantes : vérifie avant de commencer qu’il y en a assez pour tout ton plan.
    }
