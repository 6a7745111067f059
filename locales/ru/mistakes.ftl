### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` выбирает все правила сам. Убери остальные параметры правил.
setup-steps-with-range = `steps` заменяет `min` и `max`. Укажи что-то одно.
setup-step-out-of-range = Шаг не может быть равен { $size }. Укажи `min` и `max` от 1 до 10^15.
setup-reversed = `min` равен { $min }, а это больше `max` ({ $max }). Укажи `max` не меньше { $min }.
setup-no-steps = В `steps` пусто. Перечисли шаги так: `1,3,4`.
setup-too-many-steps = Шагов в `steps`: { $count }. Укажи не больше { $most } или используй `min` и `max`.
setup-bad-step = { $typed } не подходит: нужно целое число от 1 до { $most }. Перечисли `steps` так: `1,3,4`.
setup-out-of-range = { $total } — это слишком далеко. Держи `base` и `final` в пределах ±10^15.
setup-backwards = Счёт идёт только вверх, поэтому `final` ({ $end }) должен быть больше `base` ({ $base }).
setup-no-safe-move = У первого игрока не будет безопасного хода: наименьший шаг даёт { $nearest }, а последнее безопасное число — { $last_safe }. Увеличь `final`.
setup-too-long = Со `steps` значение `final` может превышать `base` самое большее на { $most }, а не на { $span }. Сократи игру или используй `min` и `max`.

clock-unreadable = { $typed } не похоже на отрезок времени.
clock-too-short = { $typed } — слишком мало.
clock-too-long = { $typed } — слишком много.
clock-advice = Укажи `clock` от 10 секунд до 7 дней, например `30s`, `5m` или `1d`.

move-empty = Ход пустой.
move-not-a-number = Это не число.
move-fraction = Годятся только целые числа, без дробной части.
move-several-numbers = Здесь несколько чисел, а нужно одно.
move-broken-run = Чтобы считать вслух, начни с { $next } и не пропускай числа.
move-fits-other-game = Этот ход можно сделать в другой твоей игре здесь: { $game }
move-too-many-digits = В этом числе слишком много цифр.
move-not-upwards = Сумма — { $total }, и она должна расти.
move-illegal-step = Прибавить { $size } нельзя.
move-illegal-total = Сумма — { $total }, значит, это шаг { $size }. А прибавлять можно { $steps }.
move-wants-total = В этой игре вводят новую сумму. Чтобы прибавить { $step }, введи `{ $total }` или `+{ $step }`.
move-wants-step = В этой игре вводят шаг. Чтобы получить { $total }, введи `{ $step }`.
