### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 Во что сыграем?
home-level = 🪜 Ты на уровне **{ $level }** из { $levels }.
home-daily-left = 📅 Оставшиеся задачи дня: { $puzzles }
home-daily-done = 📅 Задачи дня уже сыграны.
home-more = Другие способы играть — в `/ngame help`.
home-games-due = Ждут тебя
home-games-other = Ждут других
home-no-game-here = Здесь у тебя нет текущей игры, но есть в других местах.
button-challenge = Вызвать
button-harder = Сложнее
button-show-private = Показать
