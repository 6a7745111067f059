### Help, and erasing one's data.

help-title = **ngame** · counting games
help-intro = Take turns adding to one total. In 21, add 1 to 3: whoever reaches 21 loses.
help-commands =
    `/ngame start` play the computer
    `/ngame ladder` twenty levels
    `/ngame daily` today's puzzle
    `/ngame challenge`, `match` a friend
    `/ngame party`, `tournament` a crowd
    `/ngame puzzle` one for everyone
    `/move 14` or press a button
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` learn to win
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` privacy
    `/ngame stop` for moderators
help-example =
    Pick a `game`, or set your own rules:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Type a number to move, or the word on a button.
    `hint`, `undo`, `review`, `explain`: learn to win
    `go second`: let the computer start
    `ladder`: twenty levels
    `board`, `history`, `stats`: look back
    `resign`: give up this game
    `new`: back to the menu, after a game
    `q`: quit

forget-question = **Erase everything ngame has stored about you?**
forget-warning = Your games, stats, ratings, streak, levels and titles go, in every server. Your live games end as if you had resigned, and challenges to you are allowed again. This cannot be undone.
forget-done = Done. ngame has erased everything it stored about you.
