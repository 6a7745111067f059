## The daily puzzles

# On the first board of an easy or medium puzzle.
daily-terms = Each try has the same steps, but new numbers to count between.
# These two follow the squares of a lost try.
daily-wrong-start = The other choice of who starts would have won.
daily-wrong-move = Saying { $total } threw the win away.
daily-next = New puzzles come { $moment }.
resign-daily = **Resign this try?** It counts as lost.
refused-no-tries-left = You have no tries left at this puzzle.

## The daily card

# $days is a whole phrase, such as "3 days".
daily-card-streak = 🔥 Server streak: **{ $days }**
daily-card-players = Players of this card: **{ $players }**
daily-card-yesterday = **Yesterday's results**
# Replaces the line above after downtime.
daily-card-earlier = **Results of { $date }**
daily-card-nobody = Nobody solved a puzzle.
daily-card-others = Others who solved one: { $others }
daily-card-terms = Press Play to be counted here. Solve any of the three puzzles to be named on the next card.
daily-card-over = This day is over. Explain shows how its puzzles are won.
daily-card-stopped = The daily card is no longer posted in this channel.
# $days is a whole phrase, such as "30 days".
daily-card-deserted = Nobody has played for { $days }, so this is the last daily card.
daily-card-restart = An admin can start the daily card with `/ngame-admin daily post:true`.
# $zone is the name of a time zone, such as UTC or Europe/London.
daily-channel = The daily card is posted in { $channel } at each midnight ({ $zone }).
daily-channel-none = This server gets no daily card.
