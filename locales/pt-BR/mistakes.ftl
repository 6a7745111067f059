### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` sorteia todas as regras. Tire as outras opções de regras.
setup-steps-with-range = `steps` substitui `min` e `max`. Use um ou outro.
setup-step-out-of-range = Um passo não pode ser { $size }. Informe `min` e `max` de 1 a 10^15.
setup-reversed = `min` é { $min }, acima de `max` ({ $max }). Informe um `max` de { $min } ou mais.
setup-no-steps = `steps` está vazio. Liste os passos assim: `1,3,4`.
setup-too-many-steps = `steps` tem { $count } passos. Liste no máximo { $most }, ou use `min` e `max`.
setup-bad-step = { $typed } não é um número inteiro de 1 a { $most }. Liste `steps` assim: `1,3,4`.
setup-out-of-range = { $total } está fora do limite. Mantenha `base` e `final` dentro de ±10^15.
setup-backwards = A contagem só sobe, então `final` ({ $end }) precisa ser maior que `base` ({ $base }).
setup-no-safe-move = O primeiro jogador não teria jogada segura: o menor passo dá { $nearest }, e o último número seguro é { $last_safe }. Informe um `final` maior.
setup-too-long = Com `steps`, `final` pode ficar no máximo { $most } acima de `base`, não { $span }. Encurte, ou use `min` e `max`.
clock-unreadable = { $typed } não é uma duração.
clock-too-short = { $typed } é pouco tempo.
clock-too-long = { $typed } é tempo demais.
clock-advice = Informe um `clock` de 10 segundos a 7 dias, como `30s`, `5m` ou `1d`.
move-empty = Essa jogada está vazia.
move-not-a-number = Isso não é um número.
move-fraction = Só valem números inteiros, sem casas decimais.
move-several-numbers = Aí tem mais de um número, e a jogada é um só.
move-too-many-digits = Esse número tem algarismos demais.
move-not-upwards = O total é { $total }, e ele precisa subir.
move-illegal-step = Você não pode somar { $size }.
move-illegal-total = O total é { $total }, então isso é um passo de { $size }. O passo precisa ser { $steps }.
move-wants-total = Esta partida pede o novo total. Para somar { $step }, digite `{ $total }` ou `+{ $step }`.
move-wants-step = Esta partida pede o passo. Para chegar a { $total }, digite `{ $step }`.
