### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` 게임은 규칙을 모두 알아서 뽑아요. 다른 규칙 옵션은 빼 주세요.
setup-steps-with-range = `steps` 옵션은 `min`, `max` 대신 쓰는 거예요. 한쪽만 입력하세요.
setup-step-out-of-range = { $size }만큼 더할 수는 없어요. `min`, `max` 값은 1부터 10^15까지로 입력하세요.
setup-reversed = `min` 값({ $min })이 `max` 값({ $max })보다 커요. `max` 값을 { $min } 이상으로 입력하세요.
setup-no-steps = `steps` 옵션이 비어 있어요. `1,3,4`처럼 입력하세요.
setup-too-many-steps = `steps`에 증가량이 { $count }개 있어요. { $most }개까지만 적거나 `min`, `max` 옵션을 쓰세요.
setup-bad-step = { $typed }: 1부터 { $most }까지의 정수가 아니에요. `steps` 옵션은 `1,3,4`처럼 입력하세요.
setup-out-of-range = { $total }: 범위를 벗어났어요. `base`, `final` 값은 ±10^15 이내로 입력하세요.
setup-backwards = 합계는 올라가기만 하니 `final` 값({ $end })이 `base` 값({ $base })보다 커야 해요.
setup-no-safe-move = 선공에게 안전한 수가 없어요. 최소 증가량만 더해도 { $nearest }인데, 안전한 숫자는 { $last_safe }까지예요. `final` 값을 높이세요.
setup-too-long = `steps` 옵션을 쓰면 `final` 값은 `base`보다 최대 { $most }만큼만 클 수 있는데, 지금은 { $span }만큼 커요. 줄이거나 `min`, `max` 옵션을 쓰세요.

clock-unreadable = { $typed }: 시간으로 읽을 수 없어요.
clock-too-short = { $typed }: 너무 짧아요.
clock-too-long = { $typed }: 너무 길어요.
clock-advice = `clock` 값은 10초부터 7일까지로, `30s`, `5m`, `1d`처럼 입력하세요.

move-empty = 입력한 내용이 없어요.
move-not-a-number = 숫자가 아니에요.
move-fraction = 소수점 없는 정수만 쓸 수 있어요.
move-several-numbers = 숫자가 여러 개예요. 한 수에는 하나만 쓰세요.
move-broken-run = 숫자를 이어서 세려면 { $next }부터 빠짐없이 쓰세요.
move-fits-other-game = 그 수는 여기서 하는 다른 게임에서 둘 수 있어요: { $game }
move-too-many-digits = 자릿수가 너무 많아요.
move-not-upwards = 지금 합계인 { $total }보다 커야 해요.
move-illegal-step = { $size }만큼 더할 수는 없어요.
move-illegal-total = 합계가 { $total }이므로 { $size }만큼 더하는 셈이에요. 한 수에 { $steps }만큼만 더할 수 있어요.
move-wants-total = 이 게임에서는 새 합계를 입력해요. { $step }만큼 더하려면 `{ $total }` 또는 `+{ $step }`처럼 입력하세요.
move-wants-step = 이 게임에서는 증가량을 입력해요. { $total }까지 가려면 `{ $step }`만 입력하세요.
