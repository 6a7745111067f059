### Stats, leaderboards and a shared puzzle.

stats = Stats
# Headings of a table that is 32 characters wide at most.
column-against = Against
column-won = Won
column-lost = Lost
# Games with a hint, an undo or the like, which the table leaves out.
stats-assisted = With help against { $difficulty }: won { $wins }, lost { $losses }
stats-rating = ⚔️ Rating **{ $rating }** · won { $wins }, lost { $losses }
stats-provisional = This rating is provisional: it is still new, and settles with more duels.
stats-streak = 🔥 Daily streak **{ $run }** · best { $best } · solved { $solved } of { $played }
stats-level = 🪜 Ladder: level **{ $level }** of { $levels } passed
stats-titles = 👑 Tournaments won here: **{ $titles }**
stats-empty = There are no results yet.

leaderboard = Leaderboard
leaderboard-ratings = Duel ratings
leaderboard-streaks = Daily streaks
leaderboard-ladder = Ladder levels
leaderboard-ladder-empty = Nobody yet. Play `/ngame ladder` here to be the first.
leaderboard-ladder-unplaced = Play `/ngame ladder` here to get a place.
leaderboard-ratings-empty = Nobody yet. Play a rated duel with `/ngame challenge` to be the first.
leaderboard-streaks-empty = Nobody yet. Solve `/ngame daily` here to be the first.
leaderboard-ratings-unplaced = Play a rated duel with `/ngame challenge` to get a place.
leaderboard-streaks-unplaced = Solve `/ngame daily` here to get a place.
# A row, which has to fit a phone. U+2060 keeps the line from breaking after the dash.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels =
    { $levels ->
        [one] { $name } **{ $levels } level**
       *[other] { $name } **{ $levels } levels**
    }
leaderboard-key = Rating, then duels won and lost.
leaderboard-provisional = A rating that is not in bold is provisional, and ranks below the others.
leaderboard-all-provisional = Every rating here is provisional.

share-solved = { $name } solved it · streak { $streak }
share-unsolved = { $name } did not solve it · streak { $streak }
share-invitation = Try it with `/ngame daily`
