### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · escribe `help` para ver los comandos, o `q` para salir
terminal-thinking = Total: { $total }. La máquina está pensando…
terminal-not-text = Esa línea tiene un byte que no es UTF-8, así que la he ignorado. Escríbela otra vez.
choice-custom = custom: pon tus propios números
choice-demo = demo: probar todo el bot en un canal simulado
choice-play = play: jugar contra la máquina
choice-setup = setup: conectar el bot a Discord
ask-activity = ¿Qué quieres hacer?
ask-game = ¿Qué juego?
ask-minimum = ¿Paso mínimo?
ask-maximum = ¿Paso máximo?
ask-base = ¿Desde qué número se cuenta?
ask-final = ¿Número final?
ask-goal = ¿Evitarlo o alcanzarlo?
ask-difficulty = ¿Dificultad?
ask-first = ¿Quién empieza? (y: tú, n: la máquina)
ask-again = ¿Otra partida? (`new` para ir al menú)
wrong-choice = Eso no está en la lista. Escribe su número o su nombre.
wrong-number = Eso no es un único número entero. Inténtalo de nuevo.
wrong-again = Esa partida terminó. Escribe «y» para jugar otra, «n» para salir, «new» para ir al menú, o la palabra de un botón.
solve-past-the-end = En { $total } la partida ya terminó. Indica un `--at` que no supere { $last_safe }, el último número seguro.
solve-too-far-back = Una lista de pasos solo se resuelve hasta { $most } antes del final. Indica un `--at` de { $lowest } o más.
solve-out-of-range = { $total } queda demasiado lejos. Mantén `--at` dentro de ±10^15.
solve-moves-after-the-end = La partida terminó en { $end }. Quita de `{ $flag }` { $total } y lo que sigue.
solve-no-such-step = Ningún paso lleva de { $from } a { $to }. Pon en `{ $flag }` cada total que se dijo, en orden.
solve-unwritten = No se pudo escribir { $path }: { $cause }.
solve-unprinted = No se pudo imprimir: { $cause }.

demo-greeting = **ngame demo** · Este canal es simulado y no se guarda nada. Eres { $name }. Escribe un comando, un número o el texto de un botón, o `q` para salir.
demo-other-speaker = Para hablar como otra persona, empieza la línea con su nombre, como `bob: 2`.
demo-private = Solo { $name } puede ver esto.
demo-moment = en { $span }
demo-full = En la demo solo caben { $most } personas. Usa un nombre que ya hayas usado.
