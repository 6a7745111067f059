### The table: a circle of players who count round after round, and come and go as they like.

# After the game's name.
kind-table = Table, round { $round }
# The heading of a new round, about the one that has just ended. The person is the first named after the emoji.
table-round-lost = 💥 { $name } had to say { $said }!
table-round-won = 🏆 { $name } said { $said }, and wins the round!
# The loser could have said a smaller number instead.
table-round-blundered = 💥 { $name } said { $said }!
# Remarks under that heading. $rounds is two or more rounds, all lost or all won by that person.
table-unforced = 🤦 And there was a safe number to say.
table-lost-again = 🙈 That makes { $rounds } in a row.
table-won-again = 🔥 That makes { $rounds } in a row.
# Teasing, like the end of a letter. The person made the move that left the loser no safe number.
table-thanks-to = 😈 With love from { $name }.
# Once the next round is under way. $result is one of those headings.
table-earlier-round = Round { $round }: { $result }
# $tally is a list of the next message.
table-tally-lost = Rounds lost: { $tally }
table-tally-won = Rounds won: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Next: { $next } · { $seated } at the table
table-alone = The computer keeps a seat until someone joins.
# $players is one person or a list. Running out of time costs only the seat.
table-asleep = 💤 Out of time: { $players }. Join takes a seat again.
table-empty = The table is empty. Press a number to start counting.
# Above the last moves of a round that is over.
table-round-over = Round { $round } ended like this:
table-lapsed = ⌛ This table closed after 7 empty days.
table-closed = This table has closed.

refused-not-seated = You have no seat at this channel's table. Press Join on its board to take one.
refused-already-seated = You already have a seat. Press a number when it is your turn.
refused-table-full = All { $seats } seats are taken. Wait for one, or open a table in another channel.
refused-table-in-use = Others are playing at this channel's table, so only a member with Manage Messages can change its rules. Join them, or use another channel.
refused-table-clock = A table allows at most 10 minutes a move. Choose a shorter `clock`, such as `1m`.
