### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

stats = Estadísticas
column-against = Contra
column-won = Ganadas
column-lost = Perdidas
stats-assisted = Con ayuda contra { $difficulty }: ganó { $wins }, perdió { $losses }
stats-rating = ⚔️ Puntuación **{ $rating }** · ganó { $wins }, perdió { $losses }
stats-provisional = Esta puntuación es provisional: se estabiliza con más duelos.
stats-streak = 🔥 Racha diaria **{ $run }** · récord { $best } · resolvió { $solved } de { $played }
stats-level = 🪜 Escalera: nivel **{ $level }** de { $levels } superado
stats-titles = 👑 Torneos ganados aquí: **{ $titles }**
stats-empty = Aún no hay resultados.
leaderboard = Clasificación
leaderboard-ratings = Puntuación en duelos
leaderboard-streaks = Rachas diarias
leaderboard-ladder = Niveles superados
leaderboard-ladder-empty = Aún no hay nadie. Juega `/ngame ladder` aquí para estrenarla.
leaderboard-ladder-unplaced = Juega `/ngame ladder` aquí para tener un puesto.
leaderboard-ratings-empty = Aún no hay nadie. Juega un duelo puntuable con `/ngame challenge` para estrenarla.
leaderboard-streaks-empty = Aún no hay nadie. Resuelve `/ngame daily` aquí para estrenarla.
leaderboard-ratings-unplaced = Juega un duelo puntuable con `/ngame challenge` para tener un puesto.
leaderboard-streaks-unplaced = Resuelve `/ngame daily` aquí para tener un puesto.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels =
    { $levels ->
        [one] { $name } **{ $levels } nivel**
       *[other] { $name } **{ $levels } niveles**
    }
leaderboard-key = Puntuación, y luego duelos ganados y perdidos.
leaderboard-provisional = Una puntuación sin negrita es provisional y va por debajo de las demás.
leaderboard-all-provisional = Todas estas puntuaciones son provisionales.
share-solved = { $name } lo resolvió · racha { $streak }
share-unsolved = { $name } no lo resolvió · racha { $streak }
share-invitation = Inténtalo con `/ngame daily`
