### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 У що зіграємо?
home-level = 🪜 Ти на рівні **{ $level }** із { $levels }.
home-daily-left = 📅 Задачі дня, що лишилися: { $puzzles }
home-daily-done = 📅 Задачі дня вже зіграно.
home-more = Інші способи грати — у `/ngame help`.
home-games-due = Чекають на тебе
home-games-other = Чекають на інших
home-no-game-here = Тут у тебе немає поточної гри, але є деінде.
button-challenge = Викликати
button-harder = Складніше
button-show-private = Показати
