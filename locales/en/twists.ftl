### Twists: extra rules that make the legal steps depend on the moves so far.

game-fibonacci = Fibonacci Nim

## On a board, after the other rules

twist-no-repeat = You may not add what the last player added.
twist-double = You may add at most twice what the last player added. The first move can be any step.
twist-cards = There are four cards for each size of step, and all players share them. A move uses one up.
# A card is a playing card here. $cards is each step with its count: "+1 ×4 · +2 ×3".
twist-cards-left = 🃏 Cards left: { $cards }

## Refused moves. The legal moves follow each of these.

move-repeated = The last player added { $step }, so you can't.
move-more-than-double = The last player added { $last }, so you can add at most { $most }.
move-no-card-left = All four cards for { $step } have been used.

## Refused rules

setup-random-with-cards = `random` can have the twist `no-repeat` or `double`, but not `cards`.
setup-twist-too-long = With a twist, `final` can be at most { $most } above `base`, not { $span }.
setup-twist-too-few-steps = This twist needs at least { $fewest } different steps.
setup-twist-too-many-steps = This twist allows at most { $most } different steps, not { $count }.
setup-twist-step-too-large = This twist allows steps up to { $most }, not { $step }.
setup-cards-fall-short = All the cards together reach only { $furthest }, not { $end }. Give a lower `final`, or larger steps.
solve-twist-too-far-back = A twist is solved only { $most } back from the end. Give an `--at` of { $lowest } or more.

## The idea of each twist, in hints and explanations, and on the ladder

idea-no-repeat = Your step also blocks, because the next player may not copy it. Look for a move after which the step that they need is the one that you have just used.
idea-double = A small step keeps the next step small. Look for a move after which the step that they need is more than twice yours.
idea-fibonacci = Split the distance to { $end } into Fibonacci numbers (1, 2, 3, 5, 8, 13, 21…), always taking the biggest that fits. Add the smallest part. If you may not add it, no move wins.
idea-cards = Count the cards. If you keep playing one step, your opponent may run out of the card that answers it.

## The coach

# $sum is "16 = 13 + 3", or one number.
explain-fibonacci-sum = Here the distance is **{ $sum }**.
explain-sure-totals = These totals win for whoever says them, by any step: { $totals }
# A table of steps and answers follows.
explain-answer-twist = **Answer each step.** When they move from { $total }:
explain-cornered-by-twist = The twist leaves the next player only steps that lose.
review-held-under-twist = { $name } was winning at { $total }.
# For those who cannot see the picture.
picture-alt-text-under-twist = { $headline }. { $rules } A number line has the first player's moves above it and the second player's below.
