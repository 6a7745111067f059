### Help, and erasing one's data.

help-title = **ngame** · counting games
help-intro = Take turns adding to one total. In 21, you add 1, 2 or 3, and whoever says 21 or more loses.
# One line for each way to play. Together they must fit a phone, so keep each short.
help-ways =
    `/ngame start` You play the computer.
    `/ngame ladder` You learn in 26 levels.
    `/ngame daily` You solve today's puzzles.
    `/ngame challenge` Two people play one game.
    `/ngame match` Two people play several games, with new rules in each.
    `/ngame table` A group counts round after round. Anyone can come and go.
    `/ngame party` A group plays until one is left. Lose a round, and you are out.
    `/ngame tournament` Pairs play matches until one is champion.
    `/ngame puzzle` Everyone tries the same game against the computer.
help-forget = `/ngame forget` erases your data.
help-example =
    Pick a `game`, or set your own rules:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Type a number to move, or the word on a button.
    `hint`, `undo`, `review`, `explain`: learn to win
    `go second`: let the computer start
    `ladder`: 26 levels
    `board`, `history`, `stats`: look back
    `resign`: give up this game
    `new`: back to the menu, after a game
    `q`: quit
help-privacy-policy = Read the [privacy policy]({ $url }).

forget-question = **Erase everything ngame has stored about you?**
forget-warning = Your games, stats, ratings, streak, levels and titles go, in every server. Your live games end as if you had resigned, and challenges to you are allowed again. This cannot be undone.
forget-done = Done. ngame has erased everything it stored about you.
