### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` 会自行抽取全部规则。请去掉其他规则选项。
setup-steps-with-range = `steps` 是用来代替 `min` 和 `max` 的，请二选一。
setup-step-out-of-range = 步长不能是 { $size }。`min` 和 `max` 须在 1 至 10^15 之间。
setup-reversed = `min` 是 { $min }，大于 `max`（{ $max }）。请把 `max` 设为 { $min } 或更大。
setup-no-steps = `steps` 是空的。请像 `1,3,4` 这样列出。
setup-too-many-steps = `steps` 里有 { $count } 个步长。最多列 { $most } 个，或改用 `min` 和 `max`。
setup-bad-step = { $typed } 不是 1 至 { $most } 的整数。请像 `1,3,4` 这样列出 `steps`。
setup-out-of-range = { $total } 超出范围。`base` 和 `final` 须在 ±10^15 以内。
setup-backwards = 总数只增不减，所以 `final`（{ $end }）必须大于 `base`（{ $base }）。
setup-no-safe-move = 先手会没有安全的走法：最小步长也会加到 { $nearest }，而最后一个安全数是 { $last_safe }。请调高 `final`。
setup-too-long = 使用 `steps` 时，`final` 最多比 `base` 大 { $most }，现在却大了 { $span }。请缩短距离，或改用 `min` 和 `max`。
clock-unreadable = { $typed } 不是有效的时长。
clock-too-short = { $typed } 太短了。
clock-too-long = { $typed } 太长了。
clock-advice = `clock` 须在 10 秒至 7 天之间，如 `30s`、`5m` 或 `1d`。
move-empty = 你什么也没输入。
move-not-a-number = 这不是数字。
move-fraction = 只能报整数，不能带小数点。
move-several-numbers = 这里有好几个数，一步只能报一个。
move-too-many-digits = 这个数的位数太多了。
move-not-upwards = 当前总数是 { $total }，只能往上加。
move-illegal-step = 不能加 { $size }。
move-illegal-total = 当前总数是 { $total }，这相当于加 { $size }。步长必须是 { $steps }。
move-wants-total = 本局要输入新的总数。想加 { $step }，请输入 `{ $total }` 或 `+{ $step }`。
move-wants-step = 本局要输入步长。想加到 { $total }，请输入 `{ $step }`。
