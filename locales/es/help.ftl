### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · juegos de contar
help-intro = Se suma por turnos a un mismo total. En el 21, suma 1, 2 o 3: pierde quien llega a 21 o se pasa.
help-ways =
    `/ngame start` Juegas contra la máquina.
    `/ngame ladder` Aprendes en 26 niveles.
    `/ngame daily` Resuelves los retos de hoy.
    `/ngame challenge` Dos juegan una partida.
    `/ngame match` Dos juegan varias partidas, cada una con reglas nuevas.
    `/ngame table` Un grupo cuenta ronda tras ronda. Se entra y se sale libremente.
    `/ngame party` Quien pierde una ronda queda fuera, hasta que solo queda uno.
    `/ngame tournament` Series uno contra uno por el título.
    `/ngame puzzle` Todos prueban el mismo juego contra la máquina.
help-forget = `/ngame forget` borra tus datos.
help-example =
    Elige un `game` o pon tus reglas:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Escribe un número para jugar, o la palabra de un botón.
    `hint`, `undo`, `review`, `explain`: aprende a ganar
    `go second`: deja empezar a la máquina
    `ladder`: 26 niveles
    `board`, `history`, `stats`: repasa lo jugado
    `resign`: ríndete en esta partida
    `new`: vuelve al menú, tras una partida
    `q`: salir
help-privacy-policy = Lee la [política de privacidad]({ $url }).
forget-question = **¿Borrar todo lo que ngame guarda sobre ti?**
forget-warning = Se borran tus partidas, estadísticas, puntuaciones, racha, niveles y títulos, en todos los servidores. Tus partidas en curso terminan como si te rindieras, y podrán volver a desafiarte. No se puede deshacer.
forget-done = Listo. ngame borró todo lo que guardaba sobre ti.
