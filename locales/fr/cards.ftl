### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = Je ne peux pas écrire de moi-même dans ce salon, ni donc tenir une carte à jour. Demande à un admin d’ajouter ngame au serveur, avec les permissions Voir le salon et Envoyer des messages ici.
refused-too-many-cards = Tu as { $cards } énigmes et tournois ouverts, c’est la limite. Fermes-en un d’abord, ou attends : une énigme est close après 7 jours.
refused-card-gone = Ça n’existe plus : je n’en ai aucune trace ici. Recommence avec `/ngame puzzle` ou `/ngame tournament`.
refused-not-host-or-moderator = C’est réservé à { $host } et aux membres qui ont la permission Gérer les messages.
card-replaced = Cette carte est maintenant plus bas dans le salon.

card-heading = 🧩 { $game }
card-terms = Bats l’ordinateur en Difficile, en privé, en autant d’essais que tu veux. Tu choisis qui commence.
card-turnout = Ont essayé : **{ $tried }** · Ont gagné : **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } essai
       *[other] { $name } · { $tries } essais
    }
card-closes = Proposée par { $host } · clôture { $moment }
card-closed = Proposée par { $host } · clôturée
card-was-closed = L’énigme est close. Sa carte va l’indiquer dans un instant, avec le bouton Expliquer.
results-row =
    { $won ->
        [yes] ✅ { $name } gagne · essai { $tries }
       *[no] ⬜ { $name } · { $tries ->
            [one] { $tries } essai
           *[other] { $tries } essais
        }
    }
results-row-helped = 💡 { $name } gagné avec aide · essai { $tries }
results-page = Page { $page } sur { $pages }
try-counted = Ta victoire figure sur la carte de l’énigme.
try-assisted = Tu as eu de l’aide avec ces règles. Une victoire compte, mais la carte ne te nommera pas.
refused-card-open = Pas d’aide pour cette énigme tant que sa carte est ouverte. Persévère : on peut gagner.
refused-card-closed = Cette énigme est close. Appuie sur Expliquer pour voir comment gagner.

game-tournament = Tournoi
tournament-call = Élimination directe, de { $least } à { $places } joueurs. Viens jouer !
tournament-entrants = **{ $joined }** en lice : { $players }
tournament-joined = Te voilà en lice. Je te mentionnerai ici pour ton match, et tu auras alors au moins 5 minutes pour appuyer sur Prêt.
tournament-left = Tu as quitté le tournoi.
tournament-begun = Le tournoi a commencé. Les premiers matchs arrivent.
tournament-was-cancelled = Le tournoi est annulé. Les matchs commencés peuvent aller à leur terme.
tournament-cancelled = 🛑 Ce tournoi a été annulé.
tournament-lapsed = ⌛ Ce tournoi a expiré avant de commencer.
tournament-won = 🏆 { $winner } a gagné le tournoi
tournament-no-champion = ⌛ Pas de vainqueur
tournament-hosted = { $players } joueurs ont participé. Hôte : { $host }
round-name =
    { $places ->
        [2] Finale
        [4] Demi-finales
        [8] Quarts de finale
        [16] Huitièmes de finale
        [32] Seizièmes de finale
       *[other] Tableau de { $places }
    }

bout-paired = { $one } vs { $other }
bout-won = { $winner } bat { $loser }
bout-void = ❌ { $one }, { $other }
bout-waiting = { $name } vs …
bout-byes = Bye : { $players }

pairing-players = ⚔️ { $one } contre { $other }
pairing-walkover = 🏆 { $winner } se qualifie.

refused-tournament-here = Ce salon a déjà un tournoi. Attends qu’il finisse, ou change de salon.
refused-not-entered = Tu n’as pas rejoint ce tournoi. Appuie sur Rejoindre pour participer.
refused-tournament-full = Les { $places } places sont prises. Organise un tournoi dans un autre salon.
refused-too-few = Un tournoi demande au moins { $least } joueurs. Attends que d’autres appuient sur Rejoindre.
refused-tournament-over = Ce tournoi est fini. Organises-en un autre avec `/ngame tournament`.
