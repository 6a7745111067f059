### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }，有辅助
kind-puzzle = 谜题
kind-duel = 对决
kind-duel-rated = 计分对决
kind-duel-unrated = 不计分对决
kind-party = 派对
kind-party-round = 派对，第 { $round } 轮
rules-undrawn = 规则在开局时抽取。
challenge-named = ⚔️ { $host } 向 { $guest } 发起挑战！
challenge-open = ⚔️ { $host } 发起挑战，谁来应战？
terms-named-starts = { $starter } 先手 · 每步 { $clock }
terms-guest-starts = 应战者先手 · 每步 { $clock }
terms-toss = 抛硬币决定先手 · 每步 { $clock }
terms-party = 输一轮即出局 · 每步 { $clock }
lobby-call = 🎉 { $host } 开派对啦，快来加入！
lobby-seated = 已入座 { $seated }/{ $seats }：{ $players }
offer-lapses = { $moment }失效
offer-ends = 此邀请在 { $time } 前有效。
closed-declined = { $guest } 拒绝了 { $host } 的挑战。
closed-cancelled =
    { $party ->
        [yes] { $host } 的派对已取消。
       *[no] { $host } 的挑战已取消。
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ { $host } 的派对未能开始，已失效。
       *[no] ⌛ { $host } 的挑战无人回应，已失效。
    }
closed-stopped =
    { $party ->
        [yes] 🛑 管理员终止了 { $host } 的派对。
       *[no] 🛑 管理员终止了 { $host } 的挑战。
    }
turn = 👉 轮到 { $mover }
turn-yours = 👉 轮到你了
turn-thinking = 💭 { $computer } 正在思考…
offer-of-start = 你先手；想让电脑先走，就按 **选后手**。
choice-of-start = 只有一种选择能赢：先走，或者点 **选后手**。
clock-ends = ⏱️ 你有 { $clock }，截至 { $time }。
puzzle-terms = 对战困难电脑，只有一次机会。一定有赢法。
retry-begins = 🔁 从这里再试一次。
party-round-begins = 🔄 第 { $round } 轮开始了。
party-circle = 还剩 { $left }/{ $players } 人：{ $circle }
party-out = 已出局：{ $players }
party-order = 最终名次：{ $places }
party-place = **{ $place }.** { $name }
result-won = 🏆 { $winner } 赢了
result-lost = 💥 { $loser } 输了
result-lapsed = ⌛ 不计结果
result-stopped = 🛑 不计结果
ending-landed = { $name } 正好报到 { $end }。
ending-day-over = 这道每日谜题已过期。
ending-idle = 已有 7 天无人行动。
ending-stopped = 管理员终止了对局。
exit-resigned = { $name } 认输了。
exit-timed-out = { $name } 超时了。
exit-said = { $name } 报了 { $end }。
exit-passed = { $name } 超过了 { $end }。
exit-had-to-say = { $name } 只好报出 { $said }。
exit-had-to-pass = { $name } 只能超过 { $end }。
puzzle-streak = 🔥 连胜：{ $days } 天
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change })，暂定
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = 等级分没有变化。
unrated-no-server = 不计分：只有服务器里才有等级分。
unrated-chosen-start = 不计分：先手是指定的，没有抛硬币。
unrated-forced = 不计分：只有一种步长，每一步都别无选择。
unrated-too-short = 不计分：全程不足最大步长的三倍。
unrated-played-enough = 不计分：两位今天已进行 { $games } 局计分对局。
unrated-unplayed = 不计分：对局还没真正展开就结束了。
unrated-toss = 不计分：输家始终没有必胜走法，胜负由硬币决定。想比实力，请用 `/ngame match`。
rematch-withdrawn = 你已撤回再战请求。
rematch-waiting = 🔁 再战？正在等待 { $players }。
rematch-needs-another = 🔁 再战？还差一位玩家。
ping-challenged = ⚔️ { $name }，有人向你发起挑战。
ping-accepted-first = ⚔️ { $name }，对方接受了挑战。你是先手。
ping-accepted-second = ⚔️ { $name }，对方接受了挑战。你是后手。
ping-begun = ⚔️ { $players }，对局开始了。{ $mover } 先手。
ping-begun-first = ⚔️ { $name }，你的对局开始了。你是先手。
ping-turn = 👉 { $name }，轮到你了。当前总数是 { $total }。
ping-reminder = ⏰ { $name }，时间已过一半，轮到你了：{ $link }
board-replaced = { $game }：请看新的棋盘
board-elsewhere = 这局在 { $channel } 进行。要继续，请在那里使用 `/ngame board`。
left-game = 你已退出 **{ $game }**，可以开始新的对局了。
puzzle-stopped = 🛑 你终止了 { $name } 的私密对局。
challenges-allowed = 其他成员可以向你发起挑战。
challenges-refused = 在任何服务器里，别人都不能点名挑战你。可用 `/ngame challenges allow:true` 更改。
resign-rated = **这局要认输吗？** 这是计分对局，可能会扣等级分。
resign-plain = **这局要认输吗？**
resign-which = **你在这里有多个对局。要退出哪一个？**
history-empty = 还没有走过一步。
history-last = 共 { $made } 步，显示最后 { $shown } 步。
history-in-file = 全部 { $made } 步见文件。
history-needs-files = 显示其余部分需要“添加附件”权限。
column-round = 轮次
column-seat = 座位
column-step = 步长
column-total = 总数
