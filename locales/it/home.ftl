### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 A cosa giochiamo?
home-level = 🪜 Sei al livello **{ $level }** di { $levels }.
home-daily-left = 📅 Enigmi rimasti oggi: { $puzzles }
home-daily-done = 📅 Hai giocato gli enigmi di oggi.
home-more = In `/ngame help` trovi altri modi di giocare.
home-games-due = Tocca a te
home-games-other = Tocca agli altri
home-no-game-here = Non hai partite in corso qui, ma ne hai altrove.
button-challenge = Sfida
button-harder = Più difficile
button-show-private = Mostra
