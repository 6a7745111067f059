### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 何で遊びますか？
home-level = 🪜 現在はレベル**{ $level }**です（全{ $levels }レベル）。
home-daily-left = 📅 今日の残りのパズル：{ $puzzles }
home-daily-done = 📅 今日のパズルは挑戦済みです。
home-more = ほかの遊び方は `/ngame help` にあります。
home-games-due = あなた待ち
home-games-other = ほかの人待ち
home-no-game-here = ここに進行中のゲームはありませんが、ほかの場所にあります。
button-challenge = デュエル
button-harder = もっと強く
button-show-private = 表示
