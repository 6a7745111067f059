### `ngame play`, `ngame demo` and `ngame solve`.

terminal-greeting = **ngame** · type `help` for commands, or `q` to quit
terminal-thinking = Total { $total }. The computer is thinking…
terminal-not-text = That line has a byte that is not UTF-8, so I ignored it. Type it again.
# The last entry of the menu of games.
choice-custom = custom: set your own numbers
# What a bare `ngame` offers when it has no token. The first word is typed, so it stays in English.
choice-demo = demo: try the whole bot in a pretend channel
choice-play = play: play a game against the computer
choice-setup = setup: connect the bot to Discord

## Questions

ask-activity = What would you like to do?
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
# In this and the next message, $flag is `--moves` or `--after`.
solve-moves-after-the-end = The game ended at { $end }. Leave { $total } and what follows out of `{ $flag }`.
solve-no-such-step = No step leads from { $from } to { $to }. List in `{ $flag }` each total that was said, in order.
solve-unwritten = Could not write { $path }: { $cause }.
solve-unprinted = Could not print: { $cause }.

## ngame demo

demo-greeting = **ngame demo** · This is a pretend channel, and nothing in it is saved. You are { $name }. Type a command, a number or the words on a button, or `q` to quit.
demo-other-speaker = To speak as someone else, start a line with their name, like `bob: 2`.
demo-private = Only { $name } can see this.
# Stands for a $moment in other messages. $span is a length of time: "7 days".
demo-moment = in { $span }
demo-full = The demo has room for only { $most } people. Use a name that you have used before.
