begins-advice = Donne à `begins` un délai de 10 secondes à 7 jours, comme `2h` ou `3d`. Si le serveur a un fuseau horaire, `20:00` convient aussi.
begins-unreadable = { $typed } n’est ni une heure ni une durée.
begins-too-soon = { $typed } est déjà passé ou trop proche.
begins-too-late = { $typed } est dans plus de 7 jours.
refused-no-zone = Une heure demande le fuseau horaire du serveur. Un admin peut le définir, comme `/ngame-admin settings timezone:Europe/London`. En attendant, donne un délai, comme `begins:2h`.
suggestion-time =
    { $time } ({ $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[other] dimanche
    })
refused-weekly-needs-begins = Un tournoi hebdomadaire a besoin d’une heure. Ajoute `begins`, comme `begins:2h`, et il reviendra chaque semaine à cette heure.
refused-weekly-needs-manager = Un tournoi hebdomadaire demande la permission Gérer le serveur. Retire `weekly` pour en organiser un seul.
refused-already-entered = Tu es déjà en lice. Je te mentionnerai pour ton match.
tournament-begins = Se lance tout seul { $moment }
weekly-begins = Se lance { $moment }, puis chaque semaine
tournament-delayed = ⏳ Il se lancera dès la fin de l’autre tournoi de ce salon.
tournament-reminder = ⏰ Votre tournoi commence { $moment }. Soyez là pour appuyer sur Prêt.
tournament-too-few = ⌛ Moins de { $least } joueurs étaient en lice : ce tournoi n’a pas eu lieu.
weekly-lapsed = Cela fait { $weeks } semaines de suite : le tournoi hebdomadaire s’arrête.
weekly-cancelled = Il n’y aura plus de tournoi la semaine prochaine.
refused-tournament-begun = Ce tournoi a commencé, ses joueurs sont donc fixés. Pour te retirer, utilise `/ngame resign`.
entrant-put-out = La modération a retiré { $name } du tournoi.
champion-terms = Pour le titre, il faut gagner la finale et au moins un match où les deux ont joué.
button-bracket = Tableau
bout-watch = voir
bracket-more = **Tableau** en montre { $more } de plus.
game-weekly-tournament = Tournoi hebdomadaire
pairing-terms = Qui n’appuie pas à temps sur Prêt quitte le tournoi.
