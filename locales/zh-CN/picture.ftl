### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = 错在报了 { $said }：报 { $better } 就能赢
picture-hopeless =
    { $first ->
        [yes] 先手始终没有机会
       *[no] 后手始终没有机会
    }
picture-open =
    { $first ->
        [yes] 对局中止时先手处于胜势
       *[no] 对局中止时后手处于胜势
    }
picture-forfeit =
    { $first ->
        [yes] 先手处于胜势，却没有继续
       *[no] 后手处于胜势，却没有继续
    }
picture-best-play =
    { $first ->
        [yes] 只要不失误，先手必胜
       *[no] 只要不失误，后手必胜
    }
picture-said = 报了 { $total }
picture-wins = { $total } 能赢
legend-key = 关键数
legend-more-keys = 更多关键数
legend-loses = 会输
legend-first = 先手
legend-second = 后手
legend-left-out = 已省略
legend-label = { $label } 即 { $total }
picture-alt-text = { $headline }。{ $rules }数轴上标出了关键数，上方是先手的走法，下方是后手的走法。
