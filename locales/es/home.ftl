### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 ¿A qué jugamos?
home-level = 🪜 Estás en el nivel **{ $level }** de { $levels }.
home-daily-left = 📅 Retos que quedan hoy: { $puzzles }
home-daily-done = 📅 Ya jugaste los retos de hoy.
home-more = En `/ngame help` hay más formas de jugar.
home-games-due = Te toca
home-games-other = Les toca a otros
home-no-game-here = No tienes partidas en curso aquí, pero sí en otro lugar.
button-challenge = Desafiar
button-harder = Más difícil
button-show-private = Mostrar
