### A game's board, from its invitation to its result.
### A $moment is a time from now, which Discord words itself: "in 5 minutes".
### A $time is a time of day, "19:45:30", or a date with one, "25 December 2026 19:45". It has no preposition.

## What kind of game it is, after its name

# $kind is a difficulty, a level, or the next message.
kind-assisted = { $kind }, assisted
kind-puzzle = Puzzle
kind-duel = Duel
kind-duel-rated = Rated duel
kind-duel-unrated = Unrated duel
kind-party = Party
kind-party-round = Party, round { $round }

## Invitations and lobbies

# In place of the rules.
rules-undrawn = The rules are drawn when the game begins.
challenge-named = ⚔️ { $host } challenges { $guest }!
challenge-open = ⚔️ { $host } challenges anyone!
# $clock is a length of time: "5 min".
terms-named-starts = { $starter } starts · { $clock } a move
terms-guest-starts = Whoever accepts starts · { $clock } a move
terms-toss = A coin toss decides who starts · { $clock } a move
terms-party = Lose a round and you are out · { $clock } a move
lobby-call = 🎉 { $host } is hosting. Join in!
lobby-seated = Players ({ $seated } of { $seats }): { $players }
offer-lapses = Ends { $moment }
# Under an invitation, a lobby or a wish for a rematch.
offer-ends = This offer is open until { $time }.

closed-declined = { $guest } declined the challenge from { $host }.
closed-cancelled =
    { $party ->
        [yes] The party from { $host } was cancelled.
       *[no] The challenge from { $host } was cancelled.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ The party from { $host } ran out of time before it began.
       *[no] ⌛ The challenge from { $host } got no answer in time.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 A moderator stopped the party from { $host }.
       *[no] 🛑 A moderator stopped the challenge from { $host }.
    }

## In play

# The mover is the first person named after the 👉.
turn = 👉 { $mover } to move
# In the terminal, against the computer.
turn-yours = 👉 Your move
turn-thinking = 💭 { $computer } is thinking…
# Where an ordinary new game offers Go second.
offer-of-start = You start, unless you press **Go second**.
# The same on the ladder and in a puzzle. It must not say which choice wins.
choice-of-start = Only one choice can win: move first, or press **Go second**.
# $clock is the time allowed: "5 min".
clock-ends = ⏱️ You have { $clock }, until { $time }.
puzzle-terms = One attempt against Hard. There is a way to win.
retry-begins = 🔁 Try again from here.
# Between the moves of two rounds.
party-round-begins = 🔄 Round { $round } began.
# $circle is the names of those who are left, with arrows between them.
party-circle = { $left } of { $players } left: { $circle }
party-out = Out: { $players }
# Under a finished party. $places is a list of the next message.
party-order = Finishing order: { $places }
party-place = **{ $place }.** { $name }

## Results

# The winner is the first person named after the 🏆.
result-won = 🏆 { $winner } won
# The heading of a loss to the computer.
result-lost = 💥 { $loser } lost
result-lapsed = ⌛ No result
result-stopped = 🛑 No result

# Why the game ended, on the line below.
ending-landed = { $name } landed on { $end }.
ending-day-over = This puzzle's day is over.
ending-idle = Nobody moved for 7 days.
ending-stopped = A moderator stopped the game.

# How a player lost a game, or a round of a party. Each should fit one line on a phone.
exit-resigned = { $name } resigned.
exit-timed-out = { $name } ran out of time.
exit-said = { $name } said { $end }.
exit-passed = { $name } went past { $end }.
exit-had-to-say = { $name } had to say { $said }.
exit-had-to-pass = { $name } had to go past { $end }.

puzzle-streak =
    { $days ->
        [one] 🔥 Streak: { $days } day
       *[other] 🔥 Streak: { $days } days
    }
# The new rating. $change has its sign: "+16".
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), provisional
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = No rating changed.
unrated-no-server = Unrated: ratings belong to a server.
unrated-chosen-start = Unrated: a player chose who starts.
unrated-forced = Unrated: with only one step, nobody has a choice.
unrated-too-short = Unrated: the game is shorter than three of its largest steps.
unrated-played-enough = Unrated: this pair has had { $games } rated games today.
unrated-unplayed = Unrated: it ended before play had really begun.
unrated-toss = Unrated: the loser never had a winning move, so the coin toss decided it. For a game of skill, try `/ngame match`.
rematch-withdrawn = You are no longer waiting for a rematch.
rematch-waiting = 🔁 Rematch? Waiting for { $players }.
rematch-needs-another = 🔁 Rematch? It needs one more player.

## Around the board

ping-challenged = ⚔️ { $name }, you have been challenged.
ping-accepted-first = ⚔️ { $name }, your challenge was accepted. You start.
ping-accepted-second = ⚔️ { $name }, your challenge was accepted. You move second.
# A rematch, a party or the next game of a match. $players is one person or a list.
ping-begun = ⚔️ { $players }, your game has begun. { $mover } starts.
# The same, for the one person who is told and also starts.
ping-begun-first = ⚔️ { $name }, your game has begun. You start.
ping-turn = 👉 { $name }, your move. The total is { $total }.
# $link leads to the board.
ping-reminder = ⏰ { $name }, half of your time is gone. It's your move: { $link }
# All that is left of a board once a newer one is posted.
board-replaced = { $game }: see the newer board
board-elsewhere = This game is played in { $channel }. To go on with it, use `/ngame board` there.
left-game = You have left **{ $game }**, and are free to start another game.
puzzle-stopped = 🛑 You stopped { $name }'s private game.

challenges-allowed = Other members can challenge you.
challenges-refused = Nobody can challenge you by name, in any server. `/ngame challenges allow:true` changes that.

## Asking before a resignation

resign-rated = **Resign this game?** It is rated, so it may cost you rating points.
resign-plain = **Resign this game?**
resign-which = **You have several games here. Which one do you want to leave?**

## The full history

history-empty = No moves yet.
history-last = The last { $shown } of { $made } moves.
history-in-file = All { $made } moves are in the file.
history-needs-files = The rest needs the Attach Files permission.
# Headings of a table that is 32 characters wide at most.
column-round = Round
column-seat = Seat
column-step = Step
column-total = Total
