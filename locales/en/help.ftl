### Help, and erasing one's data.

help-title = **ngame** · counting games
help-intro = Take turns adding to one total. In 21, add 1 to 3: whoever reaches 21 loses.
help-commands =
    `/ngame start` play the computer
    `/ngame challenge` duel a friend
    `/ngame party` up to 10 players
    `/ngame daily` today's puzzle
    `/move 14` or press a button
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` learn to win
    `/ngame stats`, `leaderboard`
    `/ngame stop` (moderators), `forget`
help-example =
    Pick a `game`, or set your own rules:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Type a number to move, or the word on a button.
    `hint`, `undo`, `review`, `explain`: learn to win
    `board`, `history`, `stats`: look back
    `resign`: give up this game
    `new`: back to the menu, after a game
    `q`: quit

forget-question = **Erase everything ngame has stored about you?**
forget-warning = Your games, stats, ratings and streak go, in every server. Your live games end, and a rated duel counts as a loss. This cannot be undone.
forget-done = Done. ngame has erased everything it stored about you.
