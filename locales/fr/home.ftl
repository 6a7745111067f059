### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

home-title = 🎲 À quoi on joue ?
home-level = 🪜 Tu es au niveau **{ $level }** sur { $levels }.
home-daily-left = 📅 Énigmes du jour restantes : { $puzzles }
home-daily-done = 📅 Tu as joué les énigmes du jour.
home-more = `/ngame help` propose d’autres façons de jouer.
home-games-due = On t’attend
home-games-other = En attente des autres
home-no-game-here = Tu n’as pas de partie en cours ici, mais tu en as ailleurs.
button-challenge = Défier
button-harder = Plus dur
button-show-private = Afficher
