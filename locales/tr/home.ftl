### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 Ne oynayalım?
home-level = 🪜 Seviyen: **{ $level }** / { $levels }.
home-daily-left = 📅 Bugün kalan bulmacalar: { $puzzles }
home-daily-done = 📅 Bugünün bulmacalarını oynadın.
home-more = Başka oynama yolları için: `/ngame help`.
home-games-due = Seni bekleyenler
home-games-other = Başkalarını bekleyenler
home-no-game-here = Burada süren oyunun yok, ama başka yerde var.
button-challenge = Meydan oku
button-harder = Daha zor
button-show-private = Göster
