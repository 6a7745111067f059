### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-refuse = Ne plus me défier
button-join = Rejoindre
button-leave = Quitter
button-begin = Lancer
button-other = Autre…
button-hint = Indice
button-undo = Retour
button-resign = Abandonner
button-confirm-resign = Oui, j’abandonne
button-go-second = Jouer en 2e
button-ready = Prêt
button-withdraw = Me retirer
button-refresh = Actualiser
button-rematch = Revanche
button-review = Analyse
button-retry = Reprendre
button-share = Partager
button-show = Voir le plateau
button-play = Jouer
button-ladder = Échelle
button-next-level = Niveau suivant
button-try-again = Réessayer
button-results = Résultats
button-close = Clore
button-explain = Expliquer
button-previous = Précédent
button-next = Suivant
button-more = Plus
button-show-tournament = Voir le tournoi
button-new-season = Nouvelle saison
button-erase = Effacer les données du serveur
button-daily = Énigme du jour
button-table = Table
button-forget = Supprimer mes données
button-show-numbered = Plateau { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label } : { $game }

form-title = Ton coup depuis { $total }
form-total = Le nouveau total
form-step = Le pas à ajouter
form-unavailable = Tape ton coup avec `/move`.

suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, perd)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (donne { $total }, perd)
       *[no] { $number } (donne { $total })
    }
