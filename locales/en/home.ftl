### /play, the private home screen, and the list of a member's live games.

home-title = 🎲 What shall we play?
home-level = 🪜 You are on level **{ $level }** of { $levels }.
home-daily-left = 📅 Daily puzzles left: { $puzzles }
home-daily-done = 📅 You have played today's puzzles.
home-more = `/ngame help` has more ways to play.

# Headings in the list of live games.
home-games-due = Waiting for you
home-games-other = Waiting for others
# Above that list, after /ngame board.
home-no-game-here = You have no game here, but you have some in other channels.

# Invites anyone in the channel to a duel.
button-challenge = Challenge
# Plays the same game against a stronger computer.
button-harder = Harder
# Shows a private game from the list.
button-show-private = Show
