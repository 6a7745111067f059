### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 O que vamos jogar?
home-level = 🪜 Você está no nível **{ $level }** de { $levels }.
home-daily-left = 📅 Enigmas que faltam hoje: { $puzzles }
home-daily-done = 📅 Você já jogou os enigmas de hoje.
home-more = `/ngame help` tem mais jeitos de jogar.
home-games-due = Esperando você
home-games-other = Esperando os outros
home-no-game-here = Você não tem partida em andamento aqui, mas tem em outro lugar.
button-challenge = Desafiar
button-harder = Mais difícil
button-show-private = Mostrar
