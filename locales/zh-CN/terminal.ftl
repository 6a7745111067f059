### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · 输入 `help` 查看命令，输入 `q` 退出
terminal-thinking = 总数 { $total }。电脑正在思考…
terminal-not-text = 这一行含有不是 UTF-8 的字节，已忽略。请重新输入。
choice-custom = custom: 自定义数字
choice-demo = demo：在模拟频道中体验机器人的全部功能
choice-play = play：和电脑玩一局
choice-setup = setup：把机器人连接到 Discord
ask-activity = 你想做什么？
ask-game = 玩哪一种？
ask-minimum = 最小步长？
ask-maximum = 最大步长？
ask-base = 起点数是几？
ask-final = 终点数是几？
ask-goal = 避开它（avoid），还是抢到它（reach）？
ask-difficulty = 难度？
ask-first = 谁先手？（y 是你，n 是电脑）
ask-again = 再来一局？（输入 `new` 返回菜单）
wrong-choice = 列表里没有这一项。请输入序号或名称。
wrong-number = 请只输入一个整数，再试一次。
wrong-again = 这局已经结束。输入 y 再来一局，n 退出，new 返回菜单，或输入按钮上的词。
solve-past-the-end = 到 { $total } 时对局已经结束。`--at` 不能大于最后一个安全数 { $last_safe }。
solve-too-far-back = 使用步长列表时，最多从终点倒推 { $most }。`--at` 须为 { $lowest } 或更大。
solve-out-of-range = { $total } 超出范围。`--at` 须在 ±10^15 以内。
solve-moves-after-the-end = 对局在 { $end } 就结束了。请从 `{ $flag }` 中去掉 { $total } 及其后的数。
solve-no-such-step = 没有哪个步长能从 { $from } 到 { $to }。请在 `{ $flag }` 中按顺序列出报过的每个总数。
solve-unwritten = 无法写入 { $path }：{ $cause }。
solve-unprinted = 无法输出：{ $cause }。

demo-greeting = **ngame demo** · 这是一个模拟频道，不会保存任何内容。你是 { $name }。请输入命令、数字或按钮上的文字，输入 `q` 退出。
demo-other-speaker = 要以别人的身份发言，请在行首写上名字，例如 `bob: 2`。
demo-private = 只有 { $name } 能看到这条消息。
demo-moment = { $span } 后
demo-full = 演示最多容纳 { $most } 人。请使用之前用过的名字。
