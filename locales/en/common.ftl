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

# The rules are two to four of these sentences. The first is left out where the count starts at 0.
rules-base = Start at { $base }.
# $steps is one number, or a list: "1, 3 or 4".
rules-steps = Add { $steps }.
# This must not read as a sum, as "Add 1 to 10" would.
rules-steps-between = Add any number from { $low } to { $high }.
rules-avoid = Whoever reaches or passes { $end } loses.
rules-reach = Land exactly on { $end } to win.
rules-no-move = You also win if your opponent can only go past it.

legal-totals = Say { $totals }.
legal-totals-between = Say a number from { $low } to { $high }.

## The computer

difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

# Under a finished game against Medium. One of the seven weaknesses follows the introduction.
played-introduction = Medium has a secret weakness in every game.
played-late-riser = This time, it played its best only near the end.
played-tick-tock = This time, it played its best only on its first move, its third, and so on.
played-tock-tick = This time, it played its best only on its second move, its fourth, and so on.
played-daydreamer = This time, it played its best, but made a few mistakes.
played-spark = This time, it guessed, apart from a few perfect moves.
played-gambler = This time, it tossed a coin between its best move and a guess.
played-copycat = This time, it copied your step until near the end.
