### What Discord's command picker says, in at most 100 characters each.

command-ngame = Counting games against the computer or each other
command-start = Play the computer
command-challenge = Challenge a friend, or anyone, to a duel
command-party = Host a knockout game for 2 to 10 players
command-daily = Play today's puzzle
command-board = Post your board again
command-history = See every move of your game here
command-resign = Give up your game here
command-hint = Get a hint against the computer
command-explain = Learn who wins under some rules, and why
command-stats = See a player's record, rating and streak
command-leaderboard = See this server's top ten
command-stop = End a member's game here (needs Manage Messages)
command-forget = Erase everything stored about you
command-help = How to play
command-move = Make your move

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
option-board = Which leaderboard (default: rating)

## Choices. Each begins with the word that is typed for it, which stays in English.

choice-twenty-one = 21: add 1 to 3, and don't reach 21
choice-hundred = hundred: add 1 to 10, and land on 100
choice-thirty-one = 31: add 1 to 3, and don't reach 31
choice-race-to-twenty = race-to-20: add 1 or 2, and land on 20
choice-random-rules = random: new rules every time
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
