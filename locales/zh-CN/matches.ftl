### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = 比赛
game-rated-match = 计分比赛
match-length =
    { $games ->
        [1] 一局定胜负
        [3] 三局两胜
        [5] 五局三胜
        [7] 七局四胜
       *[other] { $games } 局制
    }
kind-match-game = 第 { $game }/{ $games } 局
rules-fresh = 每局都是新规则，开局时揭晓。
terms-match = { $length } · 每步 { $clock }
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }
ready-call =
    { $first ->
        [yes] 双方都点 **准备** 即可开始。
       *[no] 双方都点 **准备** 即可进入下一局。
    }
ready-waiting = 正在等待 { $name }。
ping-get-ready = ⚔️ { $players }，该上场比赛了。请在棋盘上点“准备”。
result-match-won = 🏆 { $winner } 赢得比赛
match-resigned = { $name } 放弃了比赛。
match-absent = { $name } 没有及时点“准备”。
match-lead = 无人点“准备”，领先者获胜。
match-abandoned = 无人及时点“准备”。
match-stopped = 比赛已取消。
resign-match-game = **这局要认输吗？** 对手将赢下本局，也可能因此赢得整场比赛。
resign-match = **整场比赛都认输吗？** 对手将赢得比赛。
left-match-game = 你在那一局认输了。比赛继续，除非你再次认输。
