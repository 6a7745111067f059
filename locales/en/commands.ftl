### What Discord's command picker says, in at most 100 characters each.

command-ngame = Counting games against the computer or each other
command-start = Play the computer
command-challenge = Challenge a friend, or anyone, to a duel
command-match = Play a friend, or anyone, over several games with fresh rules
command-tournament = Host a knockout of matches for 3 to 32 players
command-party = Host a knockout game for 2 to 10 players
command-daily = Play today's puzzle
command-ladder = Climb twenty levels against the computer
command-puzzle = Post one puzzle for everyone here to try
command-board = Post your board again
command-history = See every move of your game here
command-resign = Give up your game here
command-hint = Get a hint against the computer
command-explain = Learn who wins under some rules, and why
command-stats = See a player's record, rating and streak
command-leaderboard = See this server's top ten
command-stop = End a member's game here (needs Manage Messages)
command-challenges = Choose whether others can challenge you
command-forget = Erase everything stored about you
command-help = How to play
command-move = Make your move
command-admin = This server's settings, seasons and data
command-settings = See or change this server's settings
command-new-season = Post the final top ten, and start the ratings again
command-erase = Erase everything stored about this server

option-number = The new total, like 14, or a step to add, like +4
option-game = A ready-made game (default: 21)
option-min = The smallest step
option-max = The largest step
option-base = The number to count from
option-final = The number that ends the game
option-goal = Whether to avoid the final number or to reach it
option-steps = Allow only these steps, like 1,3,4
option-difficulty = How well the computer plays (default: medium)
option-first = Who starts
option-opponent = Who to challenge (default: anyone)
option-clock = Time for each move, like 30s, 5m or 1d (default: 5m)
option-stopped-player = Whose game to end
option-stats-player = Whose stats (default: yours)
option-private = Whether only you can see the game (default: no)
option-games = The most games to play (default: 3)
option-match-clock = Time for each move, like 30s, 5m or 1d (default: 1m)
option-level = Which level (default: the first that you have not passed)
option-allow = Whether others can challenge you by name
option-language = The language of public messages
option-solo = Who sees games against the computer, stats and leaderboards
option-coach = Whether hints, undo, reviews and explanations work here
option-board = Which leaderboard (default: rating)

## Choices. Each begins with the word that is typed for it, which stays in English.

choice-twenty-one = 21: add 1 to 3, and don't reach 21
choice-hundred = hundred: add 1 to 10, and land on 100
choice-thirty-one = 31: add 1 to 3, and don't reach 31
choice-race-to-twenty = race-to-20: add 1 or 2, and land on 20
choice-random-rules = random: new rules every time
choice-got-it = got-it: add 1 to 4, and land on 23
choice-avoid = avoid: whoever reaches final loses
choice-reach = reach: whoever lands on final wins
choice-easy = easy: mostly guesses
choice-medium = medium: has a weakness to find
choice-hard = hard: never lets a win go
choice-me = me
choice-opponent = opponent
choice-toss = random: toss a coin
choice-rating = rating: duels
choice-daily = daily: puzzle streaks
choice-ladder = ladder: levels passed
choice-public = public: everyone in the channel
choice-private = private: only the member who asked
choice-on = on: help is allowed
choice-off = off: no help in this server
choice-auto = auto: follow the server, or else the players
# A language's own name for itself.
choice-language = { $name }
