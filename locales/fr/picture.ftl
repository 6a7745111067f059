### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = { $said } était l’erreur : { $better } aurait gagné
picture-hopeless =
    { $first ->
        [yes] Le premier joueur n’avait aucune chance
       *[no] Le second joueur n’avait aucune chance
    }
picture-open =
    { $first ->
        [yes] Le premier joueur gagnait à l’arrêt du jeu
       *[no] Le second joueur gagnait à l’arrêt du jeu
    }
picture-forfeit =
    { $first ->
        [yes] Le premier joueur gagnait, mais s’est arrêté
       *[no] Le second joueur gagnait, mais s’est arrêté
    }
picture-best-play =
    { $first ->
        [yes] En jouant au mieux, le premier gagne
       *[no] En jouant au mieux, le second gagne
    }

picture-said = a dit { $total }
picture-wins = { $total } gagne

legend-key = nombre clé
legend-more-keys = autres nombres clés
legend-loses = perd
legend-first = premier
legend-second = second
legend-left-out = omis
legend-label = { $label } = { $total }

picture-alt-text = { $headline }. { $rules } Une droite graduée marque les nombres clés, avec les coups du premier joueur au-dessus et ceux du second en dessous.
