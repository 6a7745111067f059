### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` sortea todas sus reglas. Quita las demás opciones de reglas.
setup-steps-with-range = `steps` sustituye a `min` y `max`. Indica una cosa o la otra.
setup-step-out-of-range = Un paso no puede ser { $size }. Indica `min` y `max` entre 1 y 10^15.
setup-reversed = `min` es { $min }, mayor que `max` ({ $max }). Indica un `max` de { $min } o más.
setup-no-steps = `steps` está vacío. Escribe los pasos así: `1,3,4`.
setup-too-many-steps = `steps` tiene { $count } pasos. Pon { $most } como máximo, o usa `min` y `max`.
setup-bad-step = { $typed } no es un número entero de 1 a { $most }. Escribe `steps` así: `1,3,4`.
setup-out-of-range = { $total } queda demasiado lejos. Mantén `base` y `final` dentro de ±10^15.
setup-backwards = La cuenta solo sube, así que `final` ({ $end }) debe ser mayor que `base` ({ $base }).
setup-no-safe-move = El primer jugador no tendría jugada segura: el paso mínimo da { $nearest } y el último número seguro es { $last_safe }. Indica un `final` más alto.
setup-too-long = Con `steps`, `final` puede superar a `base` como máximo en { $most }, no en { $span }. Acórtalo, o usa `min` y `max`.
clock-unreadable = { $typed } no es una duración.
clock-too-short = { $typed } es muy poco tiempo.
clock-too-long = { $typed } es demasiado tiempo.
clock-advice = Indica un `clock` de 10 segundos a 7 días, como `30s`, `5m` o `1d`.
move-empty = Esa jugada está vacía.
move-not-a-number = Eso no es un número.
move-fraction = Solo valen números enteros, sin decimales.
move-several-numbers = Ahí hay más de un número, y una jugada es solo uno.
move-too-many-digits = Ese número tiene demasiadas cifras.
move-not-upwards = El total es { $total } y tiene que subir.
move-illegal-step = No puedes sumar { $size }.
move-illegal-total = El total es { $total }, así que eso es un paso de { $size }. Puedes sumar { $steps }.
move-wants-total = En esta partida se escribe el nuevo total. Para sumar { $step }, escribe `{ $total }` o `+{ $step }`.
move-wants-step = En esta partida se escribe el paso. Para llegar a { $total }, escribe `{ $step }`.
