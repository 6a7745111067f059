### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = { $said } fue el error: { $better } ganaba
picture-hopeless =
    { $first ->
        [yes] El primer jugador nunca tuvo opción
       *[no] El segundo jugador nunca tuvo opción
    }
picture-open =
    { $first ->
        [yes] Iba ganando el primer jugador cuando se detuvo
       *[no] Iba ganando el segundo jugador cuando se detuvo
    }
picture-forfeit =
    { $first ->
        [yes] El primer jugador iba ganando, pero no siguió
       *[no] El segundo jugador iba ganando, pero no siguió
    }
picture-best-play =
    { $first ->
        [yes] Con juego perfecto, gana el primer jugador
       *[no] Con juego perfecto, gana el segundo jugador
    }
picture-said = dijo { $total }
picture-wins = { $total } gana
legend-key = número clave
legend-more-keys = más números clave
legend-loses = pierde
legend-first = primero
legend-second = segundo
legend-left-out = omitido
legend-label = { $label } es { $total }
picture-alt-text = { $headline }. { $rules } Una recta numérica marca los números clave, con las jugadas del primer jugador arriba y las del segundo abajo.
