### `ngame play` and `ngame solve`.

terminal-greeting = **ngame** · type `help` for commands, or `q` to quit
terminal-instead = Meanwhile, here is the game in your terminal.
terminal-thinking = Total { $total }. The computer is thinking…
terminal-line-too-long = That line is over { $kib } KiB, so I ignored it. Type a shorter one.
# The last entry of the menu of games.
choice-custom = custom: set your own numbers

## Questions

ask-game = Which game?
ask-minimum = Minimum step?
ask-maximum = Maximum step?
ask-base = Base, to count from?
ask-final = Final number?
ask-goal = Avoid it, or reach it?
ask-difficulty = Difficulty?
ask-first = Who starts? (y for you, n for the computer)
ask-again = Play again? (`new` for the menu)

wrong-choice = That isn't on the list. Type its number or its name.
wrong-number = That isn't one whole number. Try again.
wrong-again = That game is over. Type y to play again, n to quit, new for the menu, or the word on a button.

## ngame solve

solve-past-the-end = At { $total } the game is over. Give an `--at` no higher than { $last_safe }, the last safe number.
solve-too-far-back = A step list is solved only { $most } back from the end. Give an `--at` of { $lowest } or more.
solve-out-of-range = { $total } is too far out. Keep `--at` within ±10^15.
solve-moves-after-the-end = The game ended at { $end }. Leave { $total } and what follows out of `--moves`.
solve-no-such-step = No step leads from { $from } to { $to }. List in `--moves` each total that was said, in order.
solve-unwritten = Could not write { $path }: { $cause }.
solve-unprinted = Could not print: { $cause }.
