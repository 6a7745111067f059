### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 Was spielen wir?
home-level = 🪜 Du bist auf Level **{ $level }** von { $levels }.
home-daily-left = 📅 Offene Tagesrätsel: { $puzzles }
home-daily-done = 📅 Du hast die Tagesrätsel gespielt.
home-more = `/ngame help` zeigt weitere Spielarten.
home-games-due = Du bist dran
home-games-other = Andere sind dran
home-no-game-here = Hier hast du keine laufende Partie, aber anderswo.
button-challenge = Duell
button-harder = Schwerer
button-show-private = Zeigen
