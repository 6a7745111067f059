### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = 패착은 { $said }, 이기는 수는 { $better }
picture-hopeless =
    { $first ->
        [yes] 선공에게는 기회가 없었어요
       *[no] 후공에게는 기회가 없었어요
    }
picture-open =
    { $first ->
        [yes] 중단될 때 선공이 이기고 있었어요
       *[no] 중단될 때 후공이 이기고 있었어요
    }
picture-forfeit =
    { $first ->
        [yes] 선공이 이기고 있었지만 그만뒀어요
       *[no] 후공이 이기고 있었지만 그만뒀어요
    }
picture-best-play =
    { $first ->
        [yes] 최선으로 두면 선공이 이겨요
       *[no] 최선으로 두면 후공이 이겨요
    }

picture-said = { $total } 부름
picture-wins = { $total } 승리

legend-key = 필승 숫자
legend-more-keys = 그 밖의 필승 숫자
legend-loses = 패배
legend-first = 선공
legend-second = 후공
legend-left-out = 생략
legend-label = { $label } = { $total }

picture-alt-text = { $headline }. { $rules } 수직선에 필승 숫자가 표시돼 있고, 위에는 선공의 수, 아래에는 후공의 수가 있어요.
