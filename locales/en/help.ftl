### Help, and erasing one's data.

help-title = **ngame** · counting games
help-intro = Take turns adding to one total. In 21, you add 1, 2 or 3, and whoever says 21 or more loses.
# What a person wants to do. The commands for it follow each of these.
help-alone = 🎲 **Play the computer**
help-friend = ⚔️ **Play a friend**
help-group = 🎉 **Play as a group**
help-in-game = 👆 **Play your turn, or look back**
help-learn = 💡 **Learn to win**
help-records = 📊 **See how you are doing**
help-privacy = 🔒 **Keep your privacy**
help-server = 🛠️ **Run this server**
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
