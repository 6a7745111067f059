### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = 我无法在此频道主动发消息，也就无法更新卡片。请让管理员把 ngame 添加到服务器，并在此频道授予“查看频道”和“发送消息”权限。
refused-too-many-cards = 你已开启 { $cards } 个谜题和锦标赛，达到上限。请先结束一个，或者等一等：谜题会在 7 天后截止。
refused-card-gone = 这张卡片已不存在，我在这里找不到记录。可用 `/ngame puzzle` 或 `/ngame tournament` 再发一个。
refused-not-host-or-moderator = 只有 { $host } 或拥有“管理消息”权限的成员才能这样做。
card-replaced = 这张卡片已移到频道下方。
card-heading = 🧩 { $game }
card-terms = 私下挑战困难电脑，次数不限，先后手任选。
card-turnout = 尝试：**{ $tried }** 人 · 获胜：**{ $won }** 人
card-winner = { $name } · { $tries } 次
card-closes = { $host } 出题 · { $moment }截止
card-closed = { $host } 出题 · 已截止
card-was-closed = 谜题已截止。卡片马上会更新，并出现“讲解”按钮。
results-row =
    { $won ->
        [yes] ✅ { $name } 第 { $tries } 次尝试获胜
       *[no] ⬜ { $name } · 试了 { $tries } 次
    }
results-row-helped = 💡 { $name } 借助辅助获胜 · 第 { $tries } 次
results-page = 第 { $page }/{ $pages } 页
try-counted = 你的胜利已记在谜题卡片上。
try-assisted = 你在这套规则上用过辅助。获胜仍然算数，但卡片不会列出你的名字。
refused-card-open = 卡片截止前，这道谜题不提供辅助。继续试吧，一定有赢法。
refused-card-closed = 这道谜题已截止。点“讲解”看看怎么赢。
game-tournament = 锦标赛
tournament-call = { $least } 至 { $places } 人的淘汰赛，快来加入！
tournament-entrants = 已有 **{ $joined }** 人加入：{ $players }
tournament-joined = 你已加入。轮到你比赛时我会在这里提醒你，届时你至少有 5 分钟来点“准备”。
tournament-left = 你已退出锦标赛。
tournament-begun = 锦标赛已开始，首轮对阵马上公布。
tournament-was-cancelled = 锦标赛已取消。已开始的比赛仍可打完。
tournament-cancelled = 🛑 本次锦标赛已取消。
tournament-lapsed = ⌛ 本次锦标赛未能开始，已失效。
tournament-won = 🏆 { $winner } 夺得锦标赛冠军
tournament-no-champion = ⌛ 无人夺冠
tournament-hosted = 共 { $players } 人参赛。主办：{ $host }
round-name =
    { $places ->
        [2] 决赛
        [4] 半决赛
        [8] 四分之一决赛
       *[other] { $places } 强赛
    }
bout-paired = { $one } 对 { $other }
bout-won = { $winner } 胜 { $loser }
bout-void = 出局：{ $one }、{ $other }
bout-waiting = { $name } 对 …
bout-byes = 轮空：{ $players }
pairing-players = ⚔️ { $one } 对 { $other }
pairing-walkover = 🏆 { $winner } 晋级。
refused-tournament-here = 此频道已有锦标赛。请等它结束，或换个频道。
refused-not-entered = 你还没加入本次锦标赛。点“加入”即可参赛。
refused-tournament-full = { $places } 个名额已满。可以在别的频道另办一场。
refused-too-few = 锦标赛至少需要 { $least } 人。请等更多人点“加入”。
refused-tournament-over = 本次锦标赛已结束。可用 `/ngame tournament` 再办一场。
