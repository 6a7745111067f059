### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

stats = Статистика
column-against = Суперник
column-won = Перемог
column-lost = Поразок
stats-assisted = З підказками, суперник { $difficulty }: перемог { $wins }, поразок { $losses }
stats-rating = ⚔️ Рейтинг **{ $rating }** · перемог { $wins }, поразок { $losses }
stats-provisional = Рейтинг орієнтовний: він усталиться з новими дуелями.
stats-streak = 🔥 Серія **{ $run }** · рекорд { $best } · розв’язано { $solved } із { $played }
stats-level = 🪜 Драбина: пройдено рівень **{ $level }** із { $levels }
stats-titles = 👑 Виграно турнірів тут: **{ $titles }**
stats-empty = Результатів ще немає.

leaderboard = Таблиця лідерів
leaderboard-ratings = Рейтинг дуелей
leaderboard-streaks = Серії задач дня
leaderboard-ladder = Рівні драбини
leaderboard-ladder-empty = Ще нікого. Зіграй тут у `/ngame ladder` та очоль таблицю.
leaderboard-ladder-unplaced = Зіграй тут у `/ngame ladder`, щоб потрапити в таблицю.
leaderboard-ratings-empty = Ще нікого. Зіграй рейтингову дуель через `/ngame challenge` та очоль таблицю.
leaderboard-streaks-empty = Ще нікого. Розв’яжи тут `/ngame daily` та очоль таблицю.
leaderboard-ratings-unplaced = Зіграй рейтингову дуель через `/ngame challenge`, щоб потрапити в таблицю.
leaderboard-streaks-unplaced = Розв’яжи тут `/ngame daily`, щоб потрапити в таблицю.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels =
    { $levels ->
        [one] { $name } **{ $levels } рівень**
        [few] { $name } **{ $levels } рівні**
       *[other] { $name } **{ $levels } рівнів**
    }
leaderboard-key = Рейтинг, далі перемоги й поразки в дуелях.
leaderboard-provisional = Рейтинг, не виділений жирним, — орієнтовний і стоїть нижче за інші.
leaderboard-all-provisional = Усі ці рейтинги — орієнтовні.

share-solved = { $name }: розв’язано · серія { $streak }
share-unsolved = { $name }: не розв’язано · серія { $streak }
share-invitation = Спробуй і ти: `/ngame daily`
