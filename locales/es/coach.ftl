### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = cualquier número de { $low } a { $high }
now-assisted = Tu partida en curso ahora cuenta como partida con ayuda.
hint-losing = Desde { $total }, ninguna jugada gana contra un juego perfecto.
hope-against-hard = En Difícil la máquina nunca falla, así que solo te queda Deshacer o una partida nueva.
hope-of-slip = En esta dificultad la máquina puede fallar. Sigue jugando y espera un error, o pulsa Deshacer.
hope-none = La máquina ya no puede equivocarse, así que solo te queda Deshacer o una partida nueva.
hint-choose-start = Desde { $total }, ninguna jugada gana. Pero puedes ganar si dejas que empiece la máquina.
hint-landmark = Apunta a **{ $key }**. Es un número clave: quien lo dice siempre puede ganar.
hint-work-backwards = ¿Qué número anterior te asegura llegar a él?
hint-play-total = Juega **{ $label }**.
hint-play-step = Juega **{ $label }** para llegar a { $total }.
hint-go-second = Pulsa **Ceder turno**.
hint-wins-now = Eso gana en el acto.
hint-then-keys = Luego ve a un número clave en cada turno: siempre habrá uno a tu alcance.
hint-then-pairs = Luego haz que el paso de la máquina y el tuyo sumen { $pair } cada vez.
hint-then-watch = No asegura la victoria, así que ve a un número clave si queda a tu alcance.
hint-only-a-try = Aquí ninguna jugada gana, pero este es el mejor intento.
hint-keys = Números clave: { $keys }
hint-assisted = Ahora cuenta como partida con ayuda.
explain-kind = Cómo ganar
explain-first-wins = Gana el primer jugador
explain-second-wins = Gana el segundo jugador
explain-mover-wins = Desde { $total }, gana quien tiene el turno
explain-mover-loses = Desde { $total }, pierde quien tiene el turno
explain-already-won = Quien dijo { $total } ya ganó
explain-landed = Caer justo ahí termina la partida.
explain-cornered =
    { $goal ->
        [reach] A quien le toca no le queda jugada segura: cualquier paso se pasa de { $end }.
       *[avoid] A quien le toca no le queda jugada segura: cualquier paso llega a { $end } o se pasa.
    }
explain-opening = Empieza diciendo **{ $choice }**.
explain-no-opening = Desde { $total }, ningún paso gana contra un juego perfecto, así que cede el turno si puedes.
explain-last-move-lands = **Razona hacia atrás.** Di { $choice } y ganas.
explain-last-move-corners =
    { $goal ->
        [reach] **Razona hacia atrás.** Di { $choice } y ganas: después, cualquier paso se pasa de { $end }.
       *[avoid] **Razona hacia atrás.** Di { $choice } y ganas: después, cualquier paso llega a { $end } o se pasa.
    }
explain-forced-odd =
    { $moves ->
        [one] Con un solo paso posible, nadie elige. Cabe { $moves } jugada segura, así que quien empieza hace la última.
       *[other] Con un solo paso posible, nadie elige. Caben { $moves } jugadas seguras, un número impar, así que quien empieza hace la última.
    }
explain-forced-even = Con un solo paso posible, nadie elige. Caben { $moves } jugadas seguras, un número par, así que el segundo jugador hace la última.
explain-end-is-near = El final está tan cerca que basta una jugada.
explain-pairs = Sume lo que sume tu rival, puedes hacer que los dos pasos sumen { $pair }. Por eso decir { $choice } también gana, y así hacia atrás, de { $pair } en { $pair }.
explain-bad-number = Ahora baja de uno en uno. { $bad } es un mal número: tu rival suma { $step } y llega a { $key }.
explain-good-number = Pero decir { $key } gana, porque desde ahí ningún paso lleva a un número ganador.
explain-all-bad = También lo es cualquier número desde el que un paso lleve a uno ganador.
explain-keys = Los **números clave** dan la victoria a quien los dice: { $keys }
explain-repeats = El patrón se repite cada { $period }.
explain-repeats-below = De { $top } hacia abajo, el patrón se repite cada { $period }.
explain-answer-list = **Responde a cada paso.** Ve a un número clave: siempre hay uno a tu alcance. Por ejemplo, después de decir { $key }:
explain-answer-range = **Responde a cada paso.** Cuando tengas un número clave, haz que el paso de tu rival y el tuyo sumen { $pair }.
row-they-add = Rival
row-you-add = Tú
review-mistake-heading = { $total } fue la jugada decisiva
review-mistake = { $name } fue de { $from } a { $to }. Habría ganado yendo a **{ $choice }**.
review-perfect = 🌟 ¡Victoria sin errores para { $name }!
review-start-heading =
    { $first ->
        [yes] Empezar fue el error decisivo
       *[no] Ceder el turno fue el error decisivo
    }
review-start =
    { $first ->
        [yes] { $name } empezó desde { $total }, donde ninguna jugada gana. Habría ganado con **Ceder turno**.
       *[no] { $name } dejó empezar a la máquina. Habría ganado empezando desde { $total }.
    }
review-hopeless-heading = Decidida desde el principio
review-hopeless-first = { $name } nunca tuvo una jugada ganadora: desde { $total }, con juego perfecto gana el segundo jugador.
review-hopeless-second = { $name } nunca tuvo una jugada ganadora: desde { $total }, con juego perfecto gana quien empieza.
review-forfeit-heading = No hubo jugada decisiva
review-open-heading = La partida seguía abierta
review-held = { $name } tenía la partida ganada con { $total }, un número clave.
review-could-have-won = { $name } podía ganar yendo de { $total } a { $choice }.
review-no-moves = No hubo jugadas.
verdict-kept = 🟩 { $name } siguió ganando
verdict-threw = ❌ { $name } la dejó escapar
verdict-lost = ⬛ { $name } no podía ganar
review-first = La primera jugada fue de { $name }.
review-keys = Los números clave dan la victoria a quien los dice: { $keys }
