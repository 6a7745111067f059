### Hints, explanations and reviews. A key number is a total that wins for whoever says it.
### $choice is one number, a list such as "27, 28 or 29", or the message `any-between`.

any-between = anything from { $low } to { $high }
now-assisted = Your live game now counts as assisted.

## Hints

hint-title = 💡 **Hint { $number } of 3**
hint-winning = You can win from { $total }, whatever the computer does.
# One of the three hopes follows.
hint-losing = No move from { $total } wins against best play.
hope-against-hard = The computer makes no mistakes on Hard, so use Undo or start a new game.
hope-of-slip = The computer makes mistakes at this level, so play on and watch for one.
hope-none = The computer can't go wrong from here, so use Undo or start a new game.
hint-choose-start = You can win, but whoever moves first from { $total } loses against best play. You may go second instead.
hint-landmark = **{ $key }** is a key number: whoever says it can force a win.
hint-work-backwards = Work backwards from it.
hint-back-to-start = Working backwards from it shows that { $total } is a key number too.
hint-computer-ahead = For now, the computer is on course for it.
# $label is the move as its button has it.
hint-play-total = Play **{ $label }**.
hint-play-step = Play **{ $label }**, to make { $total }.
hint-go-second = Press **Go second**.
hint-wins-now = That wins on the spot.
hint-then-keys = Then go to a key number on every turn: one will always be in reach.
hint-then-pairs = Then make the computer's step and yours add up to { $pair } each time.
hint-then-watch = That move can't force a win, so take a key number if one comes in reach.
hint-only-a-try = No move wins here, but this is the best try.
hint-keys = Key numbers: { $keys }
hint-assisted = This game now counts as assisted.
hint-again-for-landmark = Ask again for a number to aim for.
hint-again-for-move = Ask again for the move.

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
        [reach] The player to move has no safe move: every step passes { $end }.
       *[avoid] The player to move has no safe move: every step reaches or passes { $end }.
    }
explain-opening = Start by going to **{ $choice }**.
explain-no-opening = No step from { $total } wins against best play, so go second if you can.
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
review-hopeless-first = { $name } never had a winning move: from { $total }, best play wins for whoever goes second.
review-hopeless-second = { $name } never had a winning move: from { $total }, best play wins for whoever goes first.
review-forfeit-heading = No move decided it
review-open-heading = It was still open
review-held = { $name } held the win at { $total }, a key number.
review-could-have-won = { $name } could have won by going from { $total } to { $choice }.
review-no-moves = No moves were made.
# Rows of the list of moves, which have to fit a phone.
verdict-kept = 🟩 { $name } kept the win
verdict-threw = 🟥 { $name } threw it away
verdict-lost = ⬛ { $name } had no win
# The picture calls the players first and second. $chances counts the moves at which the choice mattered.
review-accuracy =
    { $first ->
        [yes] { $name } went first, and got { $right } right out of { $chances } { $chances ->
            [one] choice
           *[other] choices
        } that mattered.
       *[no] { $name } went second, and got { $right } right out of { $chances } { $chances ->
            [one] choice
           *[other] choices
        } that mattered.
    }
review-no-choices =
    { $first ->
        [yes] { $name } went first, and had no choice that mattered.
       *[no] { $name } went second, and had no choice that mattered.
    }
review-keys = Key numbers win for whoever says them: { $keys }
