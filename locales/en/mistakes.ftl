### What is wrong with rules, a clock or a move that a player typed. $typed quotes them.

## Rules

setup-random-with-options = `random` draws all of its own rules. Leave out the other rule options.
setup-steps-with-range = `steps` takes the place of `min` and `max`. Give one or the other.
setup-step-out-of-range = A step can't be { $size }. Give `min` and `max` from 1 to 10^15.
setup-reversed = `min` is { $min }, which is above `max` ({ $max }). Give a `max` of { $min } or more.
setup-no-steps = `steps` is empty. List them like `1,3,4`.
setup-too-many-steps = `steps` has { $count } steps. List at most { $most }, or use `min` and `max`.
setup-bad-step = { $typed } isn't a whole number from 1 to { $most }. List `steps` like `1,3,4`.
setup-out-of-range = { $total } is too far out. Keep `base` and `final` within ±10^15.
setup-backwards = The count only goes up, so `final` ({ $end }) must be above `base` ({ $base }).
setup-no-safe-move = The first player would have no safe move: the smallest step makes { $nearest }, and the last safe number is { $last_safe }. Give a higher `final`.
setup-too-long = With `steps`, `final` can be at most { $most } above `base`, not { $span }. Shorten it, or use `min` and `max`.

## Clocks. The advice follows each of the others.

clock-unreadable = { $typed } isn't a length of time.
clock-too-short = { $typed } is too short.
clock-too-long = { $typed } is too long.
clock-advice = Give a `clock` from 10 seconds to 7 days, like `30s`, `5m` or `1d`.

## Moves. The legal moves follow each of these.

move-empty = That move is empty.
move-not-a-number = That isn't a number.
move-fraction = Only whole numbers count, with no decimal point.
move-several-numbers = That is more than one number, and a move is just one.
move-broken-run = To count aloud, start at { $next } and leave no number out.
# After any other refusal of a move. $game is a title: "Race to 20 · Hard".
move-fits-other-game = You can play that move in your other game here: { $game }
move-too-many-digits = That number has too many digits.
move-not-upwards = The total is { $total }, and it has to go up.
move-illegal-step = You can't add { $size }.
# $steps is a range or a list: "3 to 5", "1, 3 or 4".
move-illegal-total = The total is { $total }, so that is a step of { $size }. A step must be { $steps }.
move-wants-total = This game takes the new total. To add { $step }, type `{ $total }` or `+{ $step }`.
move-wants-step = This game takes the step. To get to { $total }, type `{ $step }`.
