### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = 敗因は{ $said }。{ $better }なら勝てた
picture-hopeless =
    { $first ->
        [yes] 先手に勝機はなかった
       *[no] 後手に勝機はなかった
    }
picture-open =
    { $first ->
        [yes] 中断時は先手が勝勢だった
       *[no] 中断時は後手が勝勢だった
    }
picture-forfeit =
    { $first ->
        [yes] 先手は勝勢だったが続けなかった
       *[no] 後手は勝勢だったが続けなかった
    }
picture-best-play =
    { $first ->
        [yes] 最善を尽くせば先手の勝ち
       *[no] 最善を尽くせば後手の勝ち
    }
picture-said = 実戦は{ $total }
picture-wins = { $total }で勝ち
legend-key = カギの数
legend-more-keys = ほかのカギの数
legend-loses = 負け
legend-first = 先手
legend-second = 後手
legend-left-out = 省略
legend-label = { $label }は{ $total }
picture-alt-text = { $headline }。{ $rules }数直線にカギの数が示され、上側に先手の手、下側に後手の手が描かれています。
