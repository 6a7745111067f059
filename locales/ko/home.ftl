### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 어떤 게임을 할까요?
home-level = 🪜 전체 { $levels }개 레벨 중 지금은 **{ $level }**레벨이에요.
home-daily-left = 📅 남은 오늘의 퍼즐: { $puzzles }
home-daily-done = 📅 오늘의 퍼즐은 이미 했어요.
home-more = 다른 게임 방법은 `/ngame help`에 있어요.
home-games-due = 내 차례
home-games-other = 다른 사람 차례
home-no-game-here = 여기에는 진행 중인 게임이 없지만, 다른 곳에는 있어요.
button-challenge = 대결 신청
button-harder = 더 어렵게
button-show-private = 보기
