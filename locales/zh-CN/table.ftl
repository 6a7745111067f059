### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = 圆桌，第 { $round } 轮
table-round-lost = 💥 { $name } 只好报出 { $said }！
table-round-won = 🏆 { $name } 报出 { $said }，赢下本轮！
table-round-blundered = 💥 { $name } 报出了 { $said }！
table-unforced = 🤦 明明还有安全的数可以报。
table-lost-again = 🙈 已经连续 { $rounds } 轮了。
table-won-again = 🔥 已经连续 { $rounds } 轮了。
table-thanks-to = 😈 这是 { $name } 送的大礼。
table-earlier-round = 第 { $round } 轮：{ $result }
table-tally-lost = 输的轮数：{ $tally }
table-tally-won = 赢的轮数：{ $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = 下一位：{ $next } · { $seated } 人在座
table-alone = 有人加入之前，电脑会先占一个座位。
table-asleep = 💤 已超时：{ $players }。点“加入”可重新入座。
table-empty = 圆桌还没有人。点一个数即可开始报数。
table-round-over = 第 { $round } 轮是这样结束的：
table-lapsed = ⌛ 这张圆桌连续 7 天无人，已关闭。
table-closed = 这张圆桌已关闭。
refused-not-seated = 你还没在本频道的圆桌入座。在它的棋盘上点“加入”即可入座。
refused-already-seated = 你已经入座了。轮到你时点一个数。
refused-table-full = { $seats } 个座位已满。请等空位，或到其他频道另开一桌。
refused-table-in-use = 其他人正在本频道的圆桌上玩，只有拥有“管理消息”权限的成员才能更改规则。请加入他们，或换个频道。
refused-table-clock = 圆桌每步最多 10 分钟。请把 `clock` 设短一些，如 `1m`。
