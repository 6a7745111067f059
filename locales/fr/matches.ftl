### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Match
game-rated-match = Match classé
match-length =
    { $games ->
        [1] Une partie
       *[other] Au meilleur des { $games }
    }
kind-match-game = Partie { $game } sur { $games }
rules-fresh = Chaque partie a de nouvelles règles, révélées à son début.
terms-match = { $length } · { $clock } par coup
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }

ready-call =
    { $first ->
        [yes] Appuyez tous les deux sur **Prêt** pour commencer.
       *[no] Appuyez tous les deux sur **Prêt** pour la partie suivante.
    }
ready-waiting = On attend { $name }.
ping-get-ready = ⚔️ { $players }, le match attend. Il faut appuyer sur le bouton Prêt du plateau.

result-match-won = 🏆 { $winner } a gagné le match
match-resigned = { $name } a abandonné le match.
match-absent = { $name } n’a pas appuyé sur Prêt à temps.
match-lead = Personne n’a appuyé sur Prêt, la victoire va donc à qui menait.
match-abandoned = Personne n’a appuyé sur Prêt à temps.
match-stopped = Le match a été annulé.

resign-match-game = **Abandonner cette partie ?** Ton adversaire la gagne, et peut-être le match avec.
resign-match = **Abandonner tout le match ?** Ton adversaire le gagne.
left-match-game = Tu as abandonné cette partie. Le match continue, sauf si tu abandonnes à nouveau.
