### Hints, explanations and reviews. A key number is a total that wins for whoever says it.
### $choice is one number, a list such as "27, 28 or 29", or the message `any-between`.

any-between = anything from { $low } to { $high }
now-assisted = This is help, so the game that you are playing now counts as assisted.

## Hints

# One of the three hopes follows.
hint-losing = No move from { $total } wins if the computer plays its best.
hope-against-hard = On Hard it always does, so press Undo or start a new game.
hope-of-slip = At this level it may not. Play on and watch for a mistake, or press Undo.
hope-none = It can't go wrong from here, so press Undo or start a new game.
hint-choose-start = No move from { $total } wins. But you can win if you let the computer start.
hint-landmark = Aim for **{ $key }**. It is a key number: whoever says it can always win.
hint-work-backwards = Which number before it makes sure that you get there?
# $label is the move as its button has it.
hint-play-total = Play **{ $label }**.
hint-play-step = Play **{ $label }**, to make { $total }.
hint-go-second = Press **Go second**.
hint-wins-now = That wins on the spot.
hint-then-keys = Then say a key number on every turn. You can always reach one.
hint-then-pairs = Then make the computer's step and yours add up to { $pair } each time.
hint-then-watch = It is not sure to win, so say a key number as soon as you can.
hint-only-a-try = No move wins here, but this is the best try.
hint-keys = Key numbers: { $keys }
hint-assisted = You had help, so this game now counts as assisted.

## Explanations

# After the game's name.
explain-kind = How to win
explain-first-wins = The first player wins
explain-second-wins = The second player wins
explain-mover-wins = From { $total }, the player to move wins
explain-mover-loses = From { $total }, the player to move loses
explain-already-won = Whoever said { $total } has won
explain-landed = Landing on it ends the game.
explain-cornered =
    { $goal ->
        [reach] The next player loses: every step passes { $end }.
       *[avoid] The next player loses: every step reaches or passes { $end }.
    }
explain-opening = Start by going to **{ $choice }**.
explain-no-opening = No step from { $total } wins against a perfect player, so go second if you can.
explain-last-move-lands = **Work backwards.** Say { $choice } and you win.
explain-last-move-corners =
    { $goal ->
        [reach] **Work backwards.** Say { $choice } and you win: after that, every step passes { $end }.
       *[avoid] **Work backwards.** Say { $choice } and you win: after that, every step reaches or passes { $end }.
    }
explain-forced-odd =
    { $moves ->
        [one] With one step size, nobody has a choice. There is room for { $moves } safe move, so whoever moves first makes the last.
       *[other] With one step size, nobody has a choice. There is room for { $moves } safe moves, an odd number, so whoever moves first makes the last.
    }
explain-forced-even = With one step size, nobody has a choice. There is room for { $moves } safe moves, an even number, so whoever moves second makes the last.
explain-end-is-near = The end is so near that one move gets there.
explain-pairs = Whatever they add, you can make the two steps add up to { $pair }. So saying { $choice } wins too, and so on down, { $pair } at a time.
# One of the next two follows.
explain-bad-number = Now go down one number at a time. { $bad } is bad to say: they add { $step } and get { $key }.
explain-good-number = But saying { $key } wins, since no step from it gets to a winning number.
explain-all-bad = So is any number that is one step from a winning one.
explain-keys = **Key numbers** win for whoever says them: { $keys }
explain-repeats = The pattern repeats every { $period }.
explain-repeats-below = From { $top } down, the pattern repeats every { $period }.
explain-answer-list = **Answer each step.** Go to a key number: one is always in reach. For example, after you say { $key }:
explain-answer-range = **Answer each step.** Once you have a key number, make their step and yours add up to { $pair }.
# Headings of the two rows of a table that is 32 characters wide.
row-they-add = They add
row-you-add = You add

## Reviews. Each heading has its own sentence below it.

review-mistake-heading = { $total } was the deciding move
review-mistake = { $name } went from { $from } to { $to }. Going to **{ $choice }** would have won.
review-perfect = 🌟 { $name } won without a mistake!
# Also the headline of the picture.
review-start-heading =
    { $first ->
        [yes] Going first was the deciding mistake
       *[no] Going second was the deciding mistake
    }
review-start =
    { $first ->
        [yes] { $name } moved first from { $total }, where no move wins. **Go second** would have won.
       *[no] { $name } let the computer start. Moving first from { $total } would have won.
    }
review-hopeless-heading = Decided from the start
review-hopeless-first = { $name } never had a winning move. From { $total }, whoever goes second can always win.
review-hopeless-second = { $name } never had a winning move. From { $total }, whoever goes first can always win.
review-forfeit-heading = No move decided it
review-open-heading = It was still open
review-held = { $name } was winning at { $total }, a key number.
review-could-have-won = { $name } could have won by going from { $total } to { $choice }.
review-no-moves = No moves were made.
# Rows of the list of moves, which have to fit a phone.
verdict-kept = 🟩 { $name } kept the win
verdict-threw = ❌ { $name } threw it away
verdict-lost = ⬛ { $name } had no win
# The picture calls the players first and second, so this says who is who.
review-first = { $name } moved first.
review-keys = Key numbers win for whoever says them: { $keys }
