### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 玩点什么？
home-level = 🪜 你在第 **{ $level }** 关，共 { $levels } 关。
home-daily-left = 📅 今天剩余的谜题：{ $puzzles }
home-daily-done = 📅 你已玩过今天的谜题。
home-more = 更多玩法见 `/ngame help`。
home-games-due = 等你行动
home-games-other = 等待其他人
home-no-game-here = 你在这里没有进行中的对局，但在别处有。
button-challenge = 发起挑战
button-harder = 更难一点
button-show-private = 显示
