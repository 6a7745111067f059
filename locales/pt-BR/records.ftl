### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

stats = Estatísticas
column-against = Contra
column-won = Vit.
column-lost = Der.
stats-assisted = Com ajuda contra o { $difficulty }: venceu { $wins }, perdeu { $losses }
stats-rating = ⚔️ Rating **{ $rating }** · venceu { $wins }, perdeu { $losses }
stats-provisional = Este rating é provisório: ele se firma com mais duelos.
stats-streak = 🔥 Sequência diária **{ $run }** · recorde { $best } · resolveu { $solved } de { $played }
stats-level = 🪜 Escada: nível **{ $level }** de { $levels } concluído
stats-titles = 👑 Torneios vencidos aqui: **{ $titles }**
stats-empty = Ainda não há resultados.
leaderboard = Ranking
leaderboard-ratings = Ratings de duelos
leaderboard-streaks = Sequências diárias
leaderboard-ladder = Níveis da escada
leaderboard-ladder-empty = Ninguém ainda. Jogue `/ngame ladder` aqui para estrear o ranking.
leaderboard-ladder-unplaced = Jogue `/ngame ladder` aqui para entrar no ranking.
leaderboard-ratings-empty = Ninguém ainda. Jogue um duelo ranqueado com `/ngame challenge` para estrear o ranking.
leaderboard-streaks-empty = Ninguém ainda. Resolva o `/ngame daily` aqui para estrear o ranking.
leaderboard-ratings-unplaced = Jogue um duelo ranqueado com `/ngame challenge` para entrar no ranking.
leaderboard-streaks-unplaced = Resolva o `/ngame daily` aqui para entrar no ranking.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels =
    { $levels ->
        [one] { $name } **{ $levels } nível**
       *[other] { $name } **{ $levels } níveis**
    }
leaderboard-key = Rating, depois vitórias e derrotas em duelos.
leaderboard-provisional = Um rating sem negrito é provisório e fica abaixo dos outros.
leaderboard-all-provisional = Todos estes ratings são provisórios.
share-solved = { $name } resolveu · sequência { $streak }
share-unsolved = { $name } não resolveu · sequência { $streak }
share-invitation = Tente você também com `/ngame daily`
