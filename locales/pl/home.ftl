### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 W co zagramy?
home-level = 🪜 Jesteś na poziomie **{ $level }** z { $levels }.
home-daily-left = 📅 Pozostałe zagadki dnia: { $puzzles }
home-daily-done = 📅 Dzisiejsze zagadki już za tobą.
home-more = Więcej sposobów gry znajdziesz w `/ngame help`.
home-games-due = Czekają na ciebie
home-games-other = Czekają na innych
home-no-game-here = Nie masz tu trwającej gry, ale masz gdzie indziej.
button-challenge = Wyzwij
button-harder = Trudniej
button-show-private = Pokaż
