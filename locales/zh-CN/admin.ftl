### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **本服务器的设置**
settings-language = `language`：公开消息的语言为 { $name }。
settings-language-auto = `language:auto` 公开消息跟随服务器的语言，否则跟随玩家的语言。
settings-solo =
    { $solo ->
        [private] `solo:private` 人机对局、战绩和排行榜仅发起者可见。
       *[public] `solo:public` 人机对局、战绩和排行榜所有人可见。
    }
settings-coach =
    { $coach ->
        [off] `coach:off` 不提供提示、悔棋、复盘、重试和讲解，已截止谜题的讲解除外。
       *[on] `coach:on` 这里可以使用提示、悔棋、复盘、重试和讲解。
    }
settings-zone = `timezone:{ $zone }` 每日谜题在当地零点更新，`begins` 可以填写时刻。
settings-no-zone = `timezone` 未设置，因此每日谜题在 UTC 零点更新。
settings-channels = 要把 ngame 限定在某些频道或身份组，请打开 服务器设置 → 整合 → ngame。
refused-unknown-zone = { $typed } 不是时区名称。请用英文输入附近的大城市并选择一项建议，如 `Asia/Shanghai`。
refused-stale-confirmation = 这个按钮已用过或已过期。再次使用该命令即可获得新按钮。
season-question = **开启新赛季？**
season-warning = 我会在这里公布最终前十名，然后重置本服务器的所有等级分。此操作无法撤销。
season-over = 🏁 赛季结束
season-standings = 最终等级分及对决胜负：
season-empty = 没有人获得等级分。
season-begins = 新赛季现在开始，所有人从 1500 分起步。
erase-question = **清除 ngame 保存的本服务器全部数据？**
erase-warning = 进行中的对局和锦标赛将结束，不计结果。对局、谜题、等级分、冠军头衔、排行榜和设置都会删除。成员的个人战绩、连胜和关卡进度会保留。此操作无法撤销。
erase-begun = 已完成。进行中的对局已结束，其余数据正在删除。在很大的服务器上，这需要几分钟。
