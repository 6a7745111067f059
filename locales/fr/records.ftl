### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

stats = Stats
column-against = Contre
column-won = Vict.
column-lost = Déf.
stats-assisted = Avec aide contre { $difficulty } : { $wins } V, { $losses } D
stats-rating = ⚔️ Cote **{ $rating }** · { $wins } V, { $losses } D
stats-provisional = Cette cote est provisoire : elle se stabilise au fil des duels.
stats-streak = 🔥 Série **{ $run }** · record { $best } · résolues : { $solved } sur { $played }
stats-level = 🪜 Échelle : niveau **{ $level }** sur { $levels } réussi
stats-titles = 👑 Tournois gagnés ici : **{ $titles }**
stats-empty = Il n’y a pas encore de résultats.

leaderboard = Classement
leaderboard-ratings = Cotes en duel
leaderboard-streaks = Séries d’énigmes
leaderboard-ladder = Niveaux de l’échelle
leaderboard-ladder-empty = Personne pour l’instant. Joue à `/ngame ladder` ici pour ouvrir le bal.
leaderboard-ladder-unplaced = Joue à `/ngame ladder` ici pour avoir une place.
leaderboard-ratings-empty = Personne pour l’instant. Joue un duel classé avec `/ngame challenge` pour ouvrir le bal.
leaderboard-streaks-empty = Personne pour l’instant. Résous `/ngame daily` ici pour ouvrir le bal.
leaderboard-ratings-unplaced = Joue un duel classé avec `/ngame challenge` pour avoir une place.
leaderboard-streaks-unplaced = Résous `/ngame daily` ici pour avoir une place.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels =
    { $levels ->
        [one] { $name } **{ $levels } niveau**
       *[other] { $name } **{ $levels } niveaux**
    }
leaderboard-key = La cote, puis les duels gagnés et perdus.
leaderboard-provisional = Une cote qui n’est pas en gras est provisoire et se classe après les autres.
leaderboard-all-provisional = Toutes ces cotes sont provisoires.

share-solved = { $name } l’a résolue · série de { $streak }
share-unsolved = { $name } ne l’a pas résolue · série de { $streak }
share-invitation = Essaie avec `/ngame daily`
