### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

stats = Statystyki
column-against = Rywal
column-won = Wygr.
column-lost = Przegr.
stats-assisted = Z pomocą ({ $difficulty }): wygrane { $wins }, przegrane { $losses }
stats-rating = ⚔️ Ranking **{ $rating }** · wygrane { $wins }, przegrane { $losses }
stats-provisional = Ten ranking jest tymczasowy: ustali się po kolejnych pojedynkach.
stats-streak = 🔥 Seria **{ $run }** · rekord { $best } · rozwiązane { $solved } z { $played }
stats-level = 🪜 Drabina: zaliczony poziom **{ $level }** z { $levels }
stats-titles = 👑 Turnieje wygrane tutaj: **{ $titles }**
stats-empty = Nie ma jeszcze żadnych wyników.
leaderboard = Tabela
leaderboard-ratings = Ranking pojedynków
leaderboard-streaks = Serie zagadek dnia
leaderboard-ladder = Poziomy drabiny
leaderboard-ladder-empty = Jeszcze pusto. Zagraj tu w `/ngame ladder` i zajmij pierwsze miejsce.
leaderboard-ladder-unplaced = Zagraj tu w `/ngame ladder`, by trafić do tabeli.
leaderboard-ratings-empty = Jeszcze pusto. Zagraj pojedynek rankingowy przez `/ngame challenge` i zajmij pierwsze miejsce.
leaderboard-streaks-empty = Jeszcze pusto. Rozwiąż tu `/ngame daily` i zajmij pierwsze miejsce.
leaderboard-ratings-unplaced = Zagraj pojedynek rankingowy przez `/ngame challenge`, by trafić do tabeli.
leaderboard-streaks-unplaced = Rozwiąż tu `/ngame daily`, by trafić do tabeli.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels =
    { $levels ->
        [one] { $name } **{ $levels } poziom**
        [few] { $name } **{ $levels } poziomy**
       *[many] { $name } **{ $levels } poziomów**
    }
leaderboard-key = Ranking, a po nim wygrane i przegrane pojedynki.
leaderboard-provisional = Ranking bez pogrubienia jest tymczasowy i stoi niżej od pozostałych.
leaderboard-all-provisional = Wszystkie te rankingi są tymczasowe.
share-solved = { $name }: rozwiązana · seria { $streak }
share-unsolved = { $name }: nierozwiązana · seria { $streak }
share-invitation = Spróbuj i ty: `/ngame daily`
