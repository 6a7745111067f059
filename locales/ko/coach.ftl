### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = { $low }부터 { $high }까지의 아무 숫자
now-assisted = 진행 중인 게임은 이제 도움 사용으로 기록돼요.

hint-losing = 상대가 최선으로 두면 { $total }에서는 이기는 수가 없어요.
hope-against-hard = 어려움 난이도의 컴퓨터는 실수하지 않으니, 남은 길은 무르기나 새 게임뿐이에요.
hope-of-slip = 이 난이도의 컴퓨터는 실수할 수도 있어요. 계속 두면서 실수를 노리거나 무르기를 누르세요.
hope-none = 여기서부터 컴퓨터는 틀릴 수가 없으니, 남은 길은 무르기나 새 게임뿐이에요.
hint-choose-start = { $total }에서는 이기는 수가 없어요. 하지만 컴퓨터가 먼저 두게 하면 이길 수 있어요.
hint-landmark = 목표는 필승 숫자 **{ $key }**. 이걸 부르는 쪽은 반드시 이길 수 있어요.
hint-work-backwards = 그 전에 어떤 숫자를 불러야 확실히 닿을까요?
hint-play-total = 추천 수: **{ $label }**.
hint-play-step = 추천 수: **{ $label }** (합계 { $total }).
hint-go-second = **후공하기** 버튼을 누르세요.
hint-wins-now = 그러면 바로 이겨요.
hint-then-keys = 그다음엔 매번 필승 숫자로 가세요. 늘 하나는 닿는 곳에 있어요.
hint-then-pairs = 그다음엔 매번 컴퓨터와 내 증가량의 합을 { $pair }에 맞추세요.
hint-then-watch = 승리가 보장되지는 않으니, 필승 숫자에 닿을 수 있으면 꼭 잡으세요.
hint-only-a-try = 여기서는 이기는 수가 없지만, 이게 가장 해 볼 만해요.
hint-keys = 필승 숫자: { $keys }
hint-assisted = 이 게임은 이제 도움 사용으로 기록돼요.

explain-kind = 이기는 법
explain-first-wins = 선공이 이겨요
explain-second-wins = 후공이 이겨요
explain-mover-wins = { $total }에서는 둘 차례인 쪽이 이겨요
explain-mover-loses = { $total }에서는 둘 차례인 쪽이 져요
explain-already-won = { $total }에 도착한 쪽이 이겼어요
explain-landed = 그 숫자에 도착하면 게임이 끝나요.
explain-cornered =
    { $goal ->
        [reach] 둘 차례인 쪽에 안전한 수가 없어요. 얼마를 더해도 { $end }보다 커져요.
       *[avoid] 둘 차례인 쪽에 안전한 수가 없어요. 얼마를 더해도 { $end } 이상이 돼요.
    }
explain-opening = 첫 수로 **{ $choice }**에 도착하세요.
explain-no-opening = 상대가 최선으로 두면 { $total }에서는 얼마를 더해도 못 이기니, 가능하면 후공을 고르세요.
explain-last-move-lands = **거꾸로 따져 보세요.** { $choice }에 도착하면 이겨요.
explain-last-move-corners =
    { $goal ->
        [reach] **거꾸로 따져 보세요.** { $choice }에 도착하면 이겨요. 그다음엔 얼마를 더해도 { $end }보다 커지거든요.
       *[avoid] **거꾸로 따져 보세요.** { $choice }에 도착하면 이겨요. 그다음엔 얼마를 더해도 { $end } 이상이 되거든요.
    }
explain-forced-odd = 증가량이 하나뿐이라 선택의 여지가 없어요. 안전한 수는 { $moves }번, 즉 홀수 번 둘 수 있으니 먼저 두는 쪽이 마지막 수를 둬요.
explain-forced-even = 증가량이 하나뿐이라 선택의 여지가 없어요. 안전한 수는 { $moves }번, 즉 짝수 번 둘 수 있으니 나중에 두는 쪽이 마지막 수를 둬요.
explain-end-is-near = 끝이 가까워서 한 수면 닿아요.
explain-pairs = 상대가 얼마를 더하든 두 증가량의 합을 { $pair }에 맞출 수 있어요. 그러니 { $choice }에 도착해도 이기고, 그 아래로도 { $pair }씩 내려가며 마찬가지예요.
explain-bad-number = 이제 하나씩 내려가 보세요. { $bad }에 도착하면 나빠요. 상대가 { $step }만큼 더해 { $key }에 도착하거든요.
explain-good-number = 하지만 { $key }에 도착하면 이겨요. 거기서는 얼마를 더해도 이기는 숫자에 갈 수 없거든요.
explain-all-bad = 이기는 숫자에 한 수로 갈 수 있는 숫자는 모두 마찬가지로 나빠요.
explain-keys = **필승 숫자**를 부르는 쪽이 이겨요: { $keys }
explain-repeats = 패턴은 { $period } 간격으로 반복돼요.
explain-repeats-below = { $top }부터 아래로는 패턴이 { $period } 간격으로 반복돼요.
explain-answer-list = **매번 받아치세요.** 필승 숫자로 가면 돼요. 늘 하나는 닿는 곳에 있어요. 예를 들어 내가 { $key }에 도착한 뒤에는:
explain-answer-range = **매번 받아치세요.** 필승 숫자를 잡았다면 상대와 내 증가량의 합을 { $pair }에 맞추세요.
row-they-add = 상대
row-you-add = 나

review-mistake-heading = 승부를 가른 수: { $total }
review-mistake = { $name }: { $from }에서 { $to }까지 갔어요. **{ $choice }**에 도착했다면 이겼을 거예요.
review-perfect = 🌟 { $name } 님이 실수 없이 이겼어요!
review-start-heading =
    { $first ->
        [yes] 선공을 고른 것이 패착
       *[no] 후공을 고른 것이 패착
    }
review-start =
    { $first ->
        [yes] { $name }: 이기는 수가 없는 { $total }에서 먼저 뒀어요. **후공하기** 버튼을 눌렀다면 이겼을 거예요.
       *[no] { $name }: 컴퓨터에게 선공을 넘겼어요. { $total }에서 먼저 뒀다면 이겼을 거예요.
    }
review-hopeless-heading = 처음부터 정해진 승부
review-hopeless-first = { $name }에게는 이기는 수가 한 번도 없었어요. { $total }에서 최선으로 두면 후공이 이겨요.
review-hopeless-second = { $name }에게는 이기는 수가 한 번도 없었어요. { $total }에서 최선으로 두면 선공이 이겨요.
review-forfeit-heading = 승부를 가른 수는 없었어요
review-open-heading = 아직 승부가 나지 않았어요
review-held = { $name }: 필승 숫자 { $total }에서 승기를 잡고 있었어요.
review-could-have-won = { $name }: 합계가 { $total }일 때 { $choice }에 도착했다면 이길 수 있었어요.
review-no-moves = 둔 수가 없어요.
verdict-kept = 🟩 { $name } 승기 유지
verdict-threw = ❌ { $name } 승기 놓침
verdict-lost = ⬛ { $name } 이길 수 없었음
review-first = 선공은 { $name } 님이었어요.
review-keys = 필승 숫자를 부르는 쪽이 이겨요: { $keys }
