### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` はルールをすべて抽選します。ほかのルールのオプションは外してください。
setup-steps-with-range = `steps` は `min` と `max` の代わりです。どちらか一方だけ指定してください。
setup-step-out-of-range = 足す数を{ $size }にはできません。`min` と `max` は1～10^15で指定してください。
setup-reversed = `min`（{ $min }）が `max`（{ $max }）より大きくなっています。`max` は{ $min }以上にしてください。
setup-no-steps = `steps` が空です。`1,3,4` のように並べてください。
setup-too-many-steps = `steps` が{ $count }個あります。{ $most }個以内にするか、`min` と `max` を使ってください。
setup-bad-step = { $typed }は1～{ $most }の整数ではありません。`steps` は `1,3,4` のように並べてください。
setup-out-of-range = { $total }は範囲外です。`base` と `final` は±10^15以内にしてください。
setup-backwards = 合計は増える一方なので、`final`（{ $end }）は `base`（{ $base }）より大きくしてください。
setup-no-safe-move = 先手に安全な手がありません。最小の数を足しても{ $nearest }になりますが、最後の安全な数は{ $last_safe }です。`final` を大きくしてください。
setup-too-long = `steps` を使うとき、`final` と `base` の差は{ $most }までです（今は{ $span }）。短くするか、`min` と `max` を使ってください。
clock-unreadable = { $typed }は時間として読めません。
clock-too-short = { $typed }は短すぎます。
clock-too-long = { $typed }は長すぎます。
clock-advice = `clock` は10秒～7日で、`30s`、`5m`、`1d` のように指定してください。
move-empty = 何も入力されていません。
move-not-a-number = それは数ではありません。
move-fraction = 使えるのは小数点のない整数だけです。
move-several-numbers = 数が複数あります。1手に言えるのは1つだけです。
move-too-many-digits = 桁数が多すぎます。
move-not-upwards = 合計は{ $total }です。これより増やす必要があります。
move-illegal-step = { $size }は足せません。
move-illegal-total = 合計は{ $total }なので、{ $size }を足すことになります。足せるのは{ $steps }です。
move-wants-total = このゲームでは新しい合計を入力します。{ $step }を足すなら `{ $total }` か `+{ $step }` です。
move-wants-step = このゲームでは足す数を入力します。{ $total }にするなら `{ $step }` です。
