### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = { $low } 至 { $high } 中的任意数
now-assisted = 你进行中的对局现已记为有辅助。
hint-losing = 只要对方不失误，从 { $total } 怎么走都赢不了。
hope-against-hard = 困难电脑从不失误，只能悔棋或重开一局了。
hope-of-slip = 这个难度的电脑可能犯错。继续走，等它失误，或者按“悔棋”。
hope-none = 电脑从这里起不可能走错，只能悔棋或重开一局了。
hint-choose-start = 从 { $total } 怎么走都赢不了。但让电脑先走，你就能赢。
hint-landmark = 瞄准 **{ $key }**。它是关键数：谁报出它，谁就一定能赢。
hint-work-backwards = 先报出它前面的哪个数，才能确保抢到它？
hint-play-total = 走 **{ $label }**。
hint-play-step = 走 **{ $label }**，加到 { $total }。
hint-go-second = 点 **选后手**。
hint-wins-now = 这一步直接获胜。
hint-then-keys = 之后每次都报关键数：总有一个够得着。
hint-then-pairs = 之后每次都让你和电脑的步长之和等于 { $pair }。
hint-then-watch = 这一步不能确保获胜，所以一有够得着的关键数就抢下来。
hint-only-a-try = 这里没有必胜走法，但这一步最值得一试。
hint-keys = 关键数：{ $keys }
hint-assisted = 本局现已记为有辅助。
explain-kind = 怎么赢
explain-first-wins = 先手必胜
explain-second-wins = 后手必胜
explain-mover-wins = 从 { $total } 开始，轮到谁走谁赢
explain-mover-loses = 从 { $total } 开始，轮到谁走谁输
explain-already-won = 报出 { $total } 的一方已获胜
explain-landed = 正好报到它，对局就结束。
explain-cornered =
    { $goal ->
        [reach] 该走的一方没有安全的走法：怎么加都会超过 { $end }。
       *[avoid] 该走的一方没有安全的走法：怎么加都会达到或超过 { $end }。
    }
explain-opening = 第一步报 **{ $choice }**。
explain-no-opening = 只要对方不失误，从 { $total } 怎么加都赢不了，所以能选后手就选后手。
explain-last-move-lands = **倒着推**：报出 { $choice }，你就赢了。
explain-last-move-corners =
    { $goal ->
        [reach] **倒着推**：报出 { $choice }，你就赢了，因为之后怎么加都会超过 { $end }。
       *[avoid] **倒着推**：报出 { $choice }，你就赢了，因为之后怎么加都会达到或超过 { $end }。
    }
explain-forced-odd = 只有一种步长，谁都没得选。一共能安全地走 { $moves } 步，是奇数，所以最后一步归先走的一方。
explain-forced-even = 只有一种步长，谁都没得选。一共能安全地走 { $moves } 步，是偶数，所以最后一步归后走的一方。
explain-end-is-near = 终点很近，一步就能到。
explain-pairs = 无论对方加几，你都能让两步之和等于 { $pair }。所以报 { $choice } 也能赢，依此类推，每次减 { $pair }。
explain-bad-number = 再逐个数往下看。{ $bad } 不能报：对方加 { $step } 就抢到了 { $key }。
explain-good-number = 但报 { $key } 能赢，因为从它走任何一步都到不了必胜的数。
explain-all-bad = 凡是一步就能到必胜数的数，同样不能报。
explain-keys = 谁报出**关键数**，谁就能赢：{ $keys }
explain-repeats = 规律以 { $period } 为周期重复。
explain-repeats-below = 从 { $top } 往下，规律以 { $period } 为周期重复。
explain-answer-list = **见招拆招**：每次都报关键数，总有一个够得着。例如你报出 { $key } 之后：
explain-answer-range = **见招拆招**：抢到关键数后，让双方的步长之和等于 { $pair }。
row-they-add = 对方加
row-you-add = 你加
review-mistake-heading = 报 { $total } 这一步决定了胜负
review-mistake = { $name } 从 { $from } 加到了 { $to }。改报 **{ $choice }** 就能赢。
review-perfect = 🌟 { $name } 零失误获胜！
review-start-heading =
    { $first ->
        [yes] 输在选了先手
       *[no] 输在选了后手
    }
review-start =
    { $first ->
        [yes] { $name } 从 { $total } 先走，但这里没有必胜走法。点 **选后手** 就能赢。
       *[no] { $name } 让电脑先走了。从 { $total } 先走就能赢。
    }
review-hopeless-heading = 开局就已注定
review-hopeless-first = { $name } 始终没有必胜走法：从 { $total } 开始，后手不失误就必胜。
review-hopeless-second = { $name } 始终没有必胜走法：从 { $total } 开始，先手不失误就必胜。
review-forfeit-heading = 没有哪一步决定胜负
review-open-heading = 当时胜负未分
review-held = { $name } 抢到了关键数 { $total }，本已胜券在握。
review-could-have-won = { $name } 本可以从 { $total } 加到 { $choice }，从而获胜。
review-no-moves = 一步都没有走。
verdict-kept = 🟩 { $name } 保住胜势
verdict-threw = ❌ { $name } 错失胜势
verdict-lost = ⬛ { $name } 没有胜机
review-first = 先手是 { $name }。
review-keys = 关键数谁报谁赢：{ $keys }
