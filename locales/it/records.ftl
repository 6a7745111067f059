### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

stats = Statistiche
column-against = Contro
column-won = Vinte
column-lost = Perse
stats-assisted = Con aiuto contro { $difficulty }: vinte { $wins }, perse { $losses }
stats-rating = ⚔️ Punteggio **{ $rating }** · vinti { $wins }, persi { $losses }
stats-provisional = Questo punteggio è provvisorio: si assesta con altri duelli.
stats-streak = 🔥 Serie giornaliera **{ $run }** · record { $best } · risolti { $solved } su { $played }
stats-level = 🪜 Scalata: superato il livello **{ $level }** di { $levels }
stats-titles = 👑 Tornei vinti qui: **{ $titles }**
stats-empty = Non ci sono ancora risultati.
leaderboard = Classifica
leaderboard-ratings = Punteggi dei duelli
leaderboard-streaks = Serie giornaliere
leaderboard-ladder = Livelli della scalata
leaderboard-ladder-empty = Ancora nessuno. Gioca qui a `/ngame ladder` per inaugurarla.
leaderboard-ladder-unplaced = Gioca qui a `/ngame ladder` per entrare in classifica.
leaderboard-ratings-empty = Ancora nessuno. Gioca un duello classificato con `/ngame challenge` per inaugurarla.
leaderboard-streaks-empty = Ancora nessuno. Risolvi qui `/ngame daily` per inaugurarla.
leaderboard-ratings-unplaced = Gioca un duello classificato con `/ngame challenge` per entrare in classifica.
leaderboard-streaks-unplaced = Risolvi qui `/ngame daily` per entrare in classifica.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels =
    { $levels ->
        [one] { $name } **{ $levels } livello**
       *[other] { $name } **{ $levels } livelli**
    }
leaderboard-key = Punteggio, poi duelli vinti e persi.
leaderboard-provisional = Un punteggio non in grassetto è provvisorio e viene dopo gli altri.
leaderboard-all-provisional = Tutti questi punteggi sono provvisori.
share-solved = { $name } l'ha risolto · serie { $streak }
share-unsolved = { $name } non l'ha risolto · serie { $streak }
share-invitation = Provaci con `/ngame daily`
