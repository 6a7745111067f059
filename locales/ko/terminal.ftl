### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · 명령어 목록은 `help`, 종료는 `q`
terminal-thinking = 합계 { $total }. 컴퓨터가 생각 중…
terminal-not-text = 그 줄에 UTF-8이 아닌 바이트가 있어서 무시했어요. 다시 입력해 주세요.
choice-custom = custom: 숫자 직접 정하기
choice-demo = demo: 가상 채널에서 봇의 모든 기능 체험하기
choice-play = play: 컴퓨터와 게임하기
choice-setup = setup: 봇을 Discord에 연결하기

ask-activity = 무엇을 할까요?
ask-game = 어떤 게임을 할까요?
ask-minimum = 최소 증가량은?
ask-maximum = 최대 증가량은?
ask-base = 시작 숫자는?
ask-final = 끝 숫자는?
ask-goal = 피할까요(avoid), 도착할까요(reach)?
ask-difficulty = 난이도는?
ask-first = 누가 먼저 둘까요? (y: 나, n: 컴퓨터)
ask-again = 한 판 더 할까요? (메뉴는 `new`)

wrong-choice = 목록에 없어요. 번호나 이름을 입력하세요.
wrong-number = 정수 하나가 아니에요. 다시 입력하세요.
wrong-again = 끝난 게임이에요. 다시 하려면 y, 종료는 n, 메뉴는 new, 또는 버튼에 적힌 말을 입력하세요.

solve-past-the-end = { $total }에서는 게임이 이미 끝나 있어요. `--at` 값은 마지막 안전한 숫자인 { $last_safe } 이하로 입력하세요.
solve-too-far-back = 증가량 목록은 끝에서 { $most }만큼 앞까지만 풀 수 있어요. `--at` 값을 { $lowest } 이상으로 입력하세요.
solve-out-of-range = { $total }: 범위를 벗어났어요. `--at` 값은 ±10^15 이내로 입력하세요.
solve-moves-after-the-end = 게임은 { $end }에서 끝났어요. `{ $flag }`에서 { $total }부터는 빼 주세요.
solve-no-such-step = { $from }에서 { $to }까지 한 수에 갈 수 없어요. `{ $flag }`에는 부른 합계를 순서대로 모두 적으세요.
solve-unwritten = { $path }에 쓰지 못했어요: { $cause }.
solve-unprinted = 출력하지 못했어요: { $cause }.

demo-greeting = **ngame demo** · 여기는 가상 채널이고 아무것도 저장되지 않아요. 지금은 { $name } 님이에요. 명령어, 숫자 또는 버튼의 글자를 입력하세요. 종료는 `q`예요.
demo-other-speaker = 다른 사람으로 말하려면 `bob: 2`처럼 줄 앞에 이름을 쓰세요.
demo-private = { $name } 님만 볼 수 있어요.
demo-moment = { $span } 후
demo-full = 데모에는 { $most }명까지만 참여할 수 있어요. 이미 쓴 이름을 사용하세요.
