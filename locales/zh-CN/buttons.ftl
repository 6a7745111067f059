### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = 接受
button-decline = 拒绝
button-cancel = 取消
button-refuse = 别挑战我
button-join = 加入
button-leave = 退出
button-begin = 开始
button-other = 其他…
button-hint = 提示
button-undo = 悔棋
button-resign = 认输
button-confirm-resign = 确认认输
button-go-second = 选后手
button-ready = 准备
button-withdraw = 撤回
button-refresh = 刷新
button-rematch = 再战
button-review = 复盘
button-retry = 重试
button-share = 分享
button-show = 显示棋盘
button-play = 开玩
button-ladder = 闯关
button-next-level = 下一关
button-try-again = 再来一次
button-results = 结果
button-close = 截止
button-explain = 讲解
button-previous = 上一页
button-next = 下一页
button-more = 更多
button-show-tournament = 查看锦标赛
button-new-season = 开启新赛季
button-erase = 清除本服务器数据
button-daily = 每日谜题
button-table = 圆桌
button-forget = 删除我的数据
button-show-numbered = 棋盘 { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }：{ $game }
form-title = 轮到你了，当前是 { $total }
form-total = 新的总数
form-step = 要加的步长
form-unavailable = 请用 `/move` 输入。
suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }，会输)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (加到 { $total }，会输)
       *[no] { $number } (加到 { $total })
    }
