### Tournaments: their schedules, their cards and the ways out of them.

# Follows a sentence that says what is wrong with the time that was typed.
begins-advice = Give `begins` a wait from 10 seconds to 7 days, like `2h` or `3d`. A server with a time zone also takes `20:00` or `friday 8pm`.
# These three come before begins-advice. $typed quotes the member.
begins-unreadable = { $typed } isn't a time of day or a length of time.
begins-too-soon = { $typed } is in the past, or too soon.
begins-too-late = { $typed } is more than 7 days ahead.
refused-no-zone = A time of day needs the server's time zone. An admin can set it, like `/ngame-admin settings timezone:Europe/London`. Until then, give a wait, like `begins:2h`.
# Autocomplete for begins. Discord may send the whole label, so all but $time stays in brackets. 1 is Monday.
suggestion-time =
    { $time } ({ $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[other] Sunday
    })
refused-weekly-needs-begins = A weekly tournament needs a time. Add `begins`, like `begins:2h`, and it repeats at that time every week.
refused-weekly-needs-manager = Only a member with Manage Server can post a weekly tournament. Leave out `weekly` to host a single one.
refused-already-entered = You have already joined. I will ping you when your match is due.
# $moment is a time from now, which Discord words itself: "in 2 hours". The date is on the line above.
tournament-begins = Begins by itself { $moment }
weekly-begins = Begins { $moment }, and then every week
tournament-delayed = ⏳ It begins as soon as this channel's other tournament is over.
# The entrants are named below this. Ready is button-ready.
tournament-reminder = ⏰ Your tournament begins { $moment }. Be here to press Ready.
# $least is 3.
tournament-too-few = ⌛ Fewer than { $least } had joined, so this tournament did not begin.
# $weeks is 4.
weekly-lapsed = That makes { $weeks } weeks in a row, so the weekly series has ended.
weekly-cancelled = There will be no tournament next week.
refused-tournament-begun = This tournament has begun, so its players are fixed. To drop out, use `/ngame resign`.
# On the board of their match, or to the moderator if they had no match.
entrant-put-out = A moderator put { $name } out of the tournament.
# Below "No champion".
champion-terms = A champion must win the final, and at least one match in which both players moved.
# A button, and the title of what it shows: every match of the tournament.
button-bracket = Bracket
# A link to a match's board, after the names of its players. Keep it to one short word.
bout-watch = watch
# How many matches have no result yet and no room on the card.
bracket-more =
    { $more ->
        [one] Press **Bracket** for { $more } more match.
       *[other] Press **Bracket** for { $more } more matches.
    }
game-weekly-tournament = Weekly tournament
# Below the time that the two players of a pairing have to press Ready.
pairing-terms = Whoever is not ready by then is out.
