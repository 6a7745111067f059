### Buttons, in as few letters as will do: a phone fits about three to a row.

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-refuse = Don't challenge me
button-join = Join
button-leave = Leave
button-begin = Begin
# Opens a form, where there are too many moves for a button each.
button-other = Other…
button-hint = Hint
button-undo = Undo
button-resign = Resign
button-confirm-resign = Yes, resign
# Lets the computer make the first move.
button-go-second = Go second
button-ready = Ready
# Takes back a request for a rematch.
button-withdraw = Withdraw
button-refresh = Refresh
button-rematch = Rematch
button-review = Review
button-retry = Retry
button-share = Share
button-show = Show board
button-play = Play
button-ladder = Ladder
button-next-level = Next level
button-try-again = Try again
button-results = Results
# Ends a puzzle.
button-close = Close
button-explain = Explain
# These two turn pages.
button-previous = Previous
button-next = Next
# Turns a hint into the move itself, or shows more of a leaderboard.
button-more = More
button-show-tournament = Show tournament
button-new-season = Start new season
button-erase = Erase this server's data
button-daily = Daily
button-table = Table
button-forget = Delete my data
# For the game with this number in a list.
button-show-numbered = Board { $number }
button-numbered = { $label } { $number }
# For a game that is not the one on the button's own message: "Resign: Race to 20".
button-naming-game = { $label }: { $game }

## The form that Other… opens. Its title and its field have at most 45 characters.

form-title = Your move from { $total }
form-total = The new total
form-step = The step to add
# Where no form can open. It follows the list of legal moves.
form-unavailable = Type it with `/move`.

## Autocomplete for /move. Each begins with the $number to type, since Discord may send the whole label.

suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, loses)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (makes { $total }, loses)
       *[no] { $number } (makes { $total })
    }
