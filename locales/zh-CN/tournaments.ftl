begins-advice = `begins` 须在 10 秒至 7 天之间，如 `2h` 或 `3d`。设置了时区的服务器也可以用 `20:00`。
begins-unreadable = { $typed } 不是有效的时刻或时长。
begins-too-soon = { $typed } 已经过去或太近了。
begins-too-late = { $typed } 距现在超过 7 天。
refused-no-zone = 指定时刻需要服务器的时区。管理员可以设置，如 `/ngame-admin settings timezone:Europe/London`。在此之前请填写时长，如 `begins:2h`。
suggestion-time =
    { $time } ({ $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[other] 星期日
    })
refused-weekly-needs-begins = 每周锦标赛需要一个开始时间。请加上 `begins`，如 `begins:2h`，之后每周都会在该时间举行。
refused-weekly-needs-manager = 只有拥有“管理服务器”权限的成员才能发起每周锦标赛。去掉 `weekly` 即可只办一场。
refused-already-entered = 你已经加入了。轮到你比赛时我会提醒你。
tournament-begins = { $moment }自动开始
weekly-begins = { $moment }开始，之后每周一次
tournament-delayed = ⏳ 本频道的另一场锦标赛结束后即开始。
tournament-reminder = ⏰ 锦标赛将于{ $moment }开始。请届时在这里按“准备”。
tournament-too-few = ⌛ 加入者不足 { $least } 人，本次锦标赛未能开始。
weekly-lapsed = 已连续 { $weeks } 周如此，每周锦标赛到此结束。
weekly-cancelled = 下周起不再举办。
refused-tournament-begun = 锦标赛已开始，名单不能再改。想退赛，请用 `/ngame resign`。
entrant-put-out = 管理员已将 { $name } 移出锦标赛。
champion-terms = 冠军须赢得决赛，并至少赢下一场双方都走过棋的比赛。
button-bracket = 对阵表
bout-watch = 观战
bracket-more = 另有 { $more } 场，见 **对阵表**。
game-weekly-tournament = 每周锦标赛
pairing-terms = 届时仍未准备的人将被淘汰。
