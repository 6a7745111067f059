### A card: the public message of a puzzle that everyone can try, or of a tournament.

refused-cannot-post = I can't post in this channel by myself, so I couldn't keep a card up to date. Ask an admin to add ngame to the server, with View Channel and Send Messages here.
refused-too-many-cards = You have { $cards } puzzles and tournaments open, which is the limit. Close one first, or wait: a puzzle closes after 7 days.
refused-card-gone = That has gone: I have no record of it here. Post another with `/ngame puzzle` or `/ngame tournament`.
refused-not-host-or-moderator = Only { $host }, or a member with Manage Messages, can do that.
# All that is left of a card once it has been posted again.
card-replaced = This card has moved further down the channel.

## Puzzles

# $game is its name: "Race to 23".
card-heading = 🧩 { $game }
# Hard is the computer's strongest level.
card-terms = Beat the computer on Hard, in private, in as many tries as you like. You choose who starts.
# How many members have tried it, and how many have won.
card-turnout = Tried: **{ $tried }** · Won: **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } try
       *[other] { $name } · { $tries } tries
    }
# $moment is a time from now, which Discord words itself: "in 7 days".
card-closes = Set by { $host } · closes { $moment }
card-closed = Set by { $host } · closed
card-was-closed = The puzzle is closed. In a moment its card shows that, with Explain.
# Thirty of these must fit one message, so keep it short.
results-row =
    { $won ->
        [yes] ✅ { $name } won on try { $tries }
       *[no] ⬜ { $name } · { $tries ->
            [one] { $tries } try
           *[other] { $tries } tries
        }
    }
# The same limit holds here.
results-row-helped = 💡 { $name } won with help · try { $tries }
results-page = Page { $page } of { $pages }
try-counted = Your win is on the puzzle's card.
try-assisted = You have had help with these rules. A win still counts, but the card will not name you.
refused-card-open = This puzzle has no help until its card closes. Keep trying: it can be won.
refused-card-closed = This puzzle has closed. Press Explain to see how it is won.

## Tournaments

game-tournament = Tournament
tournament-call = A knockout for { $least } to { $places } players. Join in!
tournament-entrants = **{ $joined }** joined: { $players }
tournament-joined = You have joined. I will ping you here when your match is due, and you then have at least 5 minutes to press Ready.
tournament-left = You have left the tournament.
tournament-begun = The tournament has begun. Its first pairings are on their way.
tournament-was-cancelled = The tournament is cancelled. Matches that have begun can still be finished.
tournament-cancelled = 🛑 This tournament was cancelled.
tournament-lapsed = ⌛ This tournament lapsed before it began.
# The winner is the first person named after the 🏆.
tournament-won = 🏆 { $winner } won the tournament
tournament-no-champion = ⌛ No champion
tournament-hosted = { $players } players took part. Host: { $host }
# $places is 2, 4, 8, 16 or 32.
round-name =
    { $places ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Round of { $places }
    }

# Lines of the bracket. Thirty-one of them must fit one message, so each can have only a few letters.
bout-paired = { $one } v { $other }
bout-won = { $winner } beat { $loser }
# Both are out.
bout-void = Out: { $one }, { $other }
# The opponent is not known yet.
bout-waiting = { $name } v …
# They go through without a match.
bout-byes = Bye: { $players }

pairing-players = ⚔️ { $one } v { $other }
# Without a game. The next line says why.
pairing-walkover = 🏆 { $winner } goes through.

refused-tournament-here = This channel already has a tournament. Wait for it to end, or use another channel.
refused-not-entered = You haven't joined this tournament. Press Join to take part.
refused-tournament-full = All { $places } places are taken. Host another in a different channel.
refused-too-few = A tournament needs at least { $least } players. Wait for more to press Join.
refused-tournament-over = This tournament is over. Host another with `/ngame tournament`.
