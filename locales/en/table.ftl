### The table: a circle of players who count round after round, and come and go as they like.

# After the game's name.
kind-table = Table, round { $round }
# The heading of a new round, about the one that has just ended. The person is the first named after the emoji.
table-round-lost = 💥 { $name } had to say { $said }!
table-round-won = 🏆 { $name } said { $said }, and wins the round!
# The loser could have said a smaller number instead.
table-round-blundered = 💥 { $name } said { $said }!
table-round-mined = 💥 { $name } stopped on the mine at { $said }! 💣
table-round-slipped = 💥 { $name } spoke out of turn!
# In place of a remark, if nobody stopped on the mine.
table-mine-missed = 💣 The mine was on { $mine }.
# Remarks under that heading. $rounds is two or more rounds, all lost or all won by that person.
table-unforced = 🤦 And there was a safe number to say.
table-lost-again = 🙈 That makes { $rounds } in a row.
table-won-again = 🔥 That makes { $rounds } in a row.
# Teasing, like the end of a letter. The person made the move that left the loser no safe number.
table-thanks-to = 😈 With love from { $name }.
# More teasing about that same person.
table-takes-a-bow = 🎩 { $name } takes a bow.
table-looks-innocent = 😇 { $name } tries to look innocent.
table-planned-it = 🧠 { $name } planned it all along.
table-not-sorry = 🍿 { $name } is not even sorry.
# Once the next round is under way. $result is one of those headings.
table-earlier-round = Round { $round }: { $result }
# $tally is a list of the next message.
table-tally-lost = Rounds lost: { $tally }
table-tally-won = Rounds won: { $tally }
table-tally-entry = { $name } **{ $rounds }**
# Headings above a tally: in the first round of the next game, and at an empty table.
table-final-standings = 🏁 Final standings of the last game
table-standings = 🏁 Standings
table-ends-lost = The game ends when someone has lost 3 rounds.
table-ends-won = The game ends when someone has won 3 rounds.
# In place of the name of the player to move, under the house rule No prompts.
table-whose-turn = 🤫 Whose turn is it? Work it out.
# $circle is the players' names, with arrows between them.
table-circle = { $seated } at the table: { $circle }
table-alone = The computer keeps a seat until someone joins.
# $players is one person or a list. Running out of time costs only the seat.
table-asleep = 💤 Out of time: { $players }. Join takes a seat again.
table-empty = The table is empty. Press a number to start counting.
# Above the last moves of a round that is over.
table-round-over = Round { $round } ended like this:
table-lapsed = ⌛ This table closed after 7 empty days.
# On the last board of a game whose rules were changed, or whose table was closed.
table-closed = This game was ended early.

refused-not-seated = You have no seat at this channel's table. Press Join on its board to take one.
refused-already-seated = You already have a seat. Press a number when it is your turn.
refused-table-full = All { $seats } seats are taken. Wait for one, or open a table in another channel.
refused-table-in-use = Only the member who has sat longest, or one with Manage Messages, can change this table's rules. Ask them, or use another channel.
refused-table-clock = A table allows at most 10 minutes a move. Choose a shorter `clock`, such as `1m`.
refused-turn-hidden = It isn't your turn. Follow the circle on the board to see when it is.
# The names of the house rules, which players add to a game. A mine is the kind that explodes.
button-reverse = Reverse
button-skip = Skip
button-no-prompts = No prompts
button-mine = Mine
button-no-repeats = No repeats
button-new-target = New target
button-bigger-steps = Bigger steps
house-offer = 🎲 { $name } may first add a house rule:
# $rule is one of those names, and $effect is one of the sentences below. Each should fit one line on a phone.
house-offered = **{ $rule }:** { $effect }
# The person chose the rule.
house-chosen = **{ $rule }** ({ $name }): { $effect }
house-reverse = Adding { $step } reverses the order.
house-skip = Adding { $step } skips the next player.
house-no-prompts = Pressing out of turn loses.
house-mine = A secret total loses this round.
house-no-repeats = Never repeat the last step.
house-new-target = A new final number.
house-bigger-steps = The top step grows by 1.
# In place of the effect, while the table has too few players or steps for the rule.
house-resting = This rule is resting for now.
# Only the member who chose the mine sees this.
house-mine-laid = 💣 The mine is on **{ $mine }**, and only you know. Whoever stops there loses this round. It is still your move.
