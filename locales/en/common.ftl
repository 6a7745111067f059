### Words that many screens share.
###
### In every file, **stars** make bold and `backticks` mark what is typed, which stays in English.
### A variable that holds a person is a mention on Discord. In the terminal it is one of the names below,
### so sentences about players are in the past tense, which suits "You" too.

## Names

name-forgotten = (former player)
name-you = You
name-numbered = Player { $number }
name-computer = Computer
# In place of a channel's name.
name-terminal = this terminal

## Joining and counting

# Two whole sentences on one line.
sentences = { $first } { $second }
# The top line of a screen, such as "Race to 20 · Hard".
title = **{ $name }** · { $kind }
range = { $low } to { $high }
days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
hours = { $hours } h
minutes = { $minutes } min
seconds = { $seconds } s

## Games and their rules

game-hundred = Get to a Hundred
game-avoid = Don't say { $end }
game-reach = Race to { $end }
# Until its rules are drawn.
game-random = Random rules
game-daily = Daily puzzle

# $steps is a range or a list: "1 to 10", "1, 3 or 4".
rules-steps = Add { $steps }.
rules-steps-from = From { $base }, add { $steps }.
rules-avoid = Whoever reaches { $end } loses.
rules-reach = Land exactly on { $end } to win.

legal-totals = Say { $totals }.
legal-totals-between = Say a number from { $low } to { $high }.

## The computer

difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

# Medium's weakness, revealed under a finished board.
played-late-riser = Medium played as Late Riser: it only plays its best near the end.
played-tick-tock = Medium played as Tick-Tock: it plays its best on its first move, its third, and so on.
played-tock-tick = Medium played as Tock-Tick: it plays its best on every second move.
played-daydreamer = Medium played as Daydreamer: it plays its best, apart from a few lapses.
played-spark = Medium played as Spark: it mostly guesses, with a few perfect moves.
played-gambler = Medium played as Gambler: it tosses a coin between its best and a guess.
played-copycat = Medium played as Copycat: it copies your step until near the end.
