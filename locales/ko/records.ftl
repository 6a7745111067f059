### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

stats = 전적
column-against = 상대
column-won = 승
column-lost = 패
stats-assisted = 도움 사용, { $difficulty } 상대: { $wins }승 { $losses }패
stats-rating = ⚔️ 레이팅 **{ $rating }** · { $wins }승 { $losses }패
stats-provisional = 임시 레이팅이에요. 대결을 더 하면 안정돼요.
stats-streak = 🔥 퍼즐 연승 **{ $run }** · 최고 { $best } · { $played }개 중 { $solved }개 성공
stats-level = 🪜 사다리: 레벨 **{ $level }** / { $levels } 통과
stats-titles = 👑 이 서버의 토너먼트 우승: **{ $titles }회**
stats-empty = 아직 전적이 없어요.

leaderboard = 순위표
leaderboard-ratings = 대결 레이팅
leaderboard-streaks = 퍼즐 연승
leaderboard-ladder = 사다리 레벨
leaderboard-ladder-empty = 아직 아무도 없어요. 여기서 `/ngame ladder`에 도전해 첫 주인공이 되세요.
leaderboard-ladder-unplaced = 여기서 `/ngame ladder`에 도전하면 순위에 올라요.
leaderboard-ratings-empty = 아직 아무도 없어요. `/ngame challenge` 명령어로 랭크 대결을 해서 첫 주인공이 되세요.
leaderboard-streaks-empty = 아직 아무도 없어요. 여기서 `/ngame daily` 퍼즐을 풀어 첫 주인공이 되세요.
leaderboard-ratings-unplaced = `/ngame challenge` 명령어로 랭크 대결을 하면 순위에 올라요.
leaderboard-streaks-unplaced = 여기서 `/ngame daily` 퍼즐을 풀면 순위에 올라요.
placing-rating = { $name } **{ $rating }** · { $wins }–{ "\u2060" }{ $losses }
placing-provisional = { $name } { $rating } · { $wins }–{ "\u2060" }{ $losses }
placing-streak = { $name } **{ $days }**
placing-levels = { $name } **{ $levels }레벨**
leaderboard-key = 레이팅 옆은 대결 승패예요.
leaderboard-provisional = 굵은 글씨가 아닌 레이팅은 임시라서 다른 레이팅보다 아래에 놓여요.
leaderboard-all-provisional = 여기 있는 레이팅은 모두 임시예요.

share-solved = { $name } 성공 · { $streak }연승
share-unsolved = { $name } 실패 · { $streak }연승
share-invitation = `/ngame daily` 명령어로 풀어 보세요
