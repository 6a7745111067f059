### Matches: the best of several games between two people.

game-match = Match
game-rated-match = Rated match
match-length =
    { $games ->
        [1] One game
       *[other] Best of { $games }
    }
# $games is the most that the match can take.
kind-match-game = Game { $game } of { $games }
# In place of the rules.
rules-fresh = Each game has fresh rules, shown as it begins.
# $length is match-length, and $clock a length of time: "1 min".
terms-match = { $length } · { $clock } a move
# U+2060 keeps the line from breaking at the dash.
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }

## Between games

# $first is yes before a match's first game.
ready-call =
    { $first ->
        [yes] Both press **Ready** to begin.
       *[no] Both press **Ready** for the next game.
    }
# The other player has pressed Ready.
ready-waiting = Waiting for { $name }.
# $players is one person or two.
ping-get-ready = ⚔️ { $players }, your match is waiting. Press Ready on its board.

## Results. The winner is the first person named after the 🏆.

result-match-won = 🏆 { $winner } won the match
match-resigned = { $name } gave up the match.
match-absent = { $name } did not press Ready in time.
match-lead = Nobody pressed Ready, so the player in the lead won.
match-abandoned = Nobody pressed Ready in time.
match-stopped = The match was called off.

## Resigning

resign-match-game = **Resign this game?** Your opponent wins it, and with it perhaps the match.
resign-match = **Resign the whole match?** Your opponent wins it.
left-match-game = You have resigned that game. The match goes on, unless you resign again.
