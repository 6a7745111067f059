### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

stats = Статистика
column-against = Соперник
column-won = Поб.
column-lost = Пор.
stats-assisted = { $difficulty }, игры с подсказками: побед { $wins }, поражений { $losses }
stats-rating = ⚔️ Рейтинг **{ $rating }** · побед { $wins }, поражений { $losses }
stats-provisional = Рейтинг предварительный: он уточнится с новыми дуэлями.
stats-streak = 🔥 Серия **{ $run }** · рекорд { $best } · решено { $solved } из { $played }
stats-level = 🪜 Лестница: пройден уровень **{ $level }** из { $levels }
stats-titles = 👑 Выиграно турниров здесь: **{ $titles }**
stats-empty = Результатов пока нет.

leaderboard = Таблица лидеров
leaderboard-ratings = Рейтинг дуэлей
leaderboard-streaks = Серии задач дня
leaderboard-ladder = Уровни лестницы
leaderboard-ladder-empty = Пока никого. Сыграй здесь в `/ngame ladder` и займи первое место.
leaderboard-ladder-unplaced = Сыграй здесь в `/ngame ladder`, чтобы попасть в таблицу.
leaderboard-ratings-empty = Пока никого. Сыграй рейтинговую дуэль через `/ngame challenge` и займи первое место.
leaderboard-streaks-empty = Пока никого. Реши здесь `/ngame daily` и займи первое место.
leaderboard-ratings-unplaced = Сыграй рейтинговую дуэль через `/ngame challenge`, чтобы попасть в таблицу.
leaderboard-streaks-unplaced = Реши здесь `/ngame daily`, чтобы попасть в таблицу.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels =
    { $levels ->
        [one] { $name } **{ $levels } уровень**
        [few] { $name } **{ $levels } уровня**
       *[other] { $name } **{ $levels } уровней**
    }
leaderboard-key = Рейтинг, затем победы и поражения в дуэлях.
leaderboard-provisional = Рейтинг, не выделенный жирным, — предварительный и стоит ниже остальных.
leaderboard-all-provisional = Все эти рейтинги — предварительные.

share-solved = { $name }: решено · серия { $streak }
share-unsolved = { $name }: не решено · серия { $streak }
share-invitation = Попробуй и ты: `/ngame daily`
