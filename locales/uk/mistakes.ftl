### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` обирає всі правила сам. Прибери решту параметрів правил.
setup-steps-with-range = `steps` замінює `min` і `max`. Вкажи щось одне.
setup-step-out-of-range = Крок не може дорівнювати { $size }. Вкажи `min` і `max` від 1 до 10^15.
setup-reversed = `min` дорівнює { $min }, а це більше за `max` ({ $max }). Вкажи `max` щонайменше { $min }.
setup-no-steps = У `steps` порожньо. Перелічи кроки так: `1,3,4`.
setup-too-many-steps = Кроків у `steps`: { $count }. Вкажи щонайбільше { $most } або скористайся `min` і `max`.
setup-bad-step = { $typed } — не ціле число від 1 до { $most }. Перелічи `steps` так: `1,3,4`.
setup-out-of-range = { $total } — це задалеко. Тримай `base` і `final` у межах ±10^15.
setup-backwards = Лічба йде лише вгору, тож `final` ({ $end }) має бути більшим за `base` ({ $base }).
setup-no-safe-move = Перший гравець не матиме безпечного ходу: найменший крок дає { $nearest }, а останнє безпечне число дорівнює { $last_safe }. Збільш `final`.
setup-too-long = Зі `steps` значення `final` може перевищувати `base` щонайбільше на { $most }, а не на { $span }. Скороти гру або скористайся `min` і `max`.

clock-unreadable = { $typed } не схоже на тривалість.
clock-too-short = { $typed } — замало.
clock-too-long = { $typed } — забагато.
clock-advice = Вкажи `clock` від 10 секунд до 7 днів, як-от `30s`, `5m` або `1d`.

move-empty = Хід порожній.
move-not-a-number = Це не число.
move-fraction = Підходять лише цілі числа, без дробової частини.
move-several-numbers = Тут кілька чисел, а хід — це одне.
move-broken-run = Щоб рахувати вголос, почни з { $next } і не пропускай чисел.
move-fits-other-game = Цей хід можна зробити в іншій твоїй грі тут: { $game }
move-too-many-digits = У цьому числі забагато цифр.
move-not-upwards = Сума зараз { $total }, і вона має зростати.
move-illegal-step = Додати { $size } не можна.
move-illegal-total = Сума зараз { $total }, отже це крок { $size }, а додавати можна { $steps }.
move-wants-total = У цій грі вводять нову суму. Щоб додати { $step }, введи `{ $total }` або `+{ $step }`.
move-wants-step = У цій грі вводять крок. Щоб отримати { $total }, введи `{ $step }`.
