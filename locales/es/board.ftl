### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, con ayuda
kind-puzzle = Reto
kind-duel = Duelo
kind-duel-rated = Duelo puntuable
kind-duel-unrated = Duelo amistoso
kind-party = Fiesta
kind-party-round = Fiesta, ronda { $round }
rules-undrawn = Las reglas se sortean al empezar la partida.
challenge-named = ⚔️ ¡{ $host } desafía a { $guest }!
challenge-open = ⚔️ ¡{ $host } desafía a quien se atreva!
terms-named-starts = Empieza { $starter } · { $clock } por jugada
terms-guest-starts = Empieza quien acepte · { $clock } por jugada
terms-toss = Se sortea quién empieza · { $clock } por jugada
terms-party = Si pierdes una ronda, quedas fuera · { $clock } por jugada
lobby-call = 🎉 { $host } invita. ¡Únete!
lobby-seated = En la mesa, { $seated } de { $seats }: { $players }
offer-lapses = Caduca { $moment }
offer-ends = Esta oferta sigue abierta. Fin del plazo: { $time }.
closed-declined = { $guest } rechazó el desafío de { $host }.
closed-cancelled =
    { $party ->
        [yes] Se canceló la fiesta de { $host }.
       *[no] Se canceló el desafío de { $host }.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ La fiesta de { $host } caducó antes de empezar.
       *[no] ⌛ El desafío de { $host } caducó sin respuesta.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 Un moderador detuvo la fiesta de { $host }.
       *[no] 🛑 Un moderador detuvo el desafío de { $host }.
    }
turn = 👉 Juega { $mover }
turn-yours = 👉 Te toca
turn-thinking = 💭 { $computer } está pensando…
offer-of-start = Empiezas tú, salvo que pulses **Ceder turno**.
choice-of-start = Solo una opción puede ganar: empieza tú o pulsa **Ceder turno**.
clock-ends = ⏱️ Tienes { $clock }. Fin del plazo: { $time }.
puzzle-terms = Un solo intento contra Difícil. Hay forma de ganar.
retry-begins = 🔁 Inténtalo de nuevo desde aquí.
party-round-begins = 🔄 Empezó la ronda { $round }.
party-circle = En juego: { $left } de { $players } · { $circle }
party-out = Fuera: { $players }
party-order = Orden final: { $places }
party-place = **{ $place }.** { $name }
result-won = 🏆 Ganó { $winner }
result-lost = 💥 Perdió { $loser }
result-lapsed = ⌛ Sin resultado
result-stopped = 🛑 Sin resultado
ending-landed = { $name } cayó justo en { $end }.
ending-day-over = El día de este reto terminó.
ending-idle = Nadie jugó en 7 días.
ending-stopped = Un moderador detuvo la partida.
exit-resigned = { $name } se rindió.
exit-timed-out = { $name } se quedó sin tiempo.
exit-said = { $name } dijo { $end }.
exit-passed = { $name } se pasó de { $end }.
exit-had-to-say = { $name } tuvo que decir { $said }.
exit-had-to-pass = { $name } tuvo que pasarse de { $end }.
puzzle-streak =
    { $days ->
        [one] 🔥 Racha: { $days } día
       *[other] 🔥 Racha: { $days } días
    }
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), provisional
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = No cambió ninguna puntuación.
unrated-no-server = No puntúa: las puntuaciones son de cada servidor.
unrated-chosen-start = No puntúa: se eligió quién empieza, no se sorteó.
unrated-forced = No puntúa: con un solo paso posible, toda jugada es forzada.
unrated-too-short = No puntúa: la partida es más corta que tres de sus pasos máximos.
unrated-played-enough = No puntúa: esta pareja ya lleva { $games } partidas puntuables hoy.
unrated-unplayed = No puntúa: terminó antes de arrancar de verdad.
unrated-toss = No puntúa: quien perdió nunca tuvo una jugada ganadora, así que decidió la moneda. En `/ngame match` decide la habilidad.
rematch-withdrawn = Ya no esperas la revancha.
rematch-waiting = 🔁 ¿Revancha? Esperando a { $players }.
rematch-needs-another = 🔁 ¿Revancha? Falta un jugador más.
ping-challenged = ⚔️ { $name }, tienes un desafío.
ping-accepted-first = ⚔️ { $name }, aceptaron tu desafío. Empiezas tú.
ping-accepted-second = ⚔️ { $name }, aceptaron tu desafío. Empieza tu rival.
ping-begun = ⚔️ { $players }, la partida está en marcha. Empieza { $mover }.
ping-begun-first = ⚔️ { $name }, tu partida está en marcha. Empiezas tú.
ping-turn = 👉 { $name }, te toca. El total es { $total }.
ping-reminder = ⏰ { $name }, ya pasó la mitad de tu tiempo. Te toca: { $link }
board-replaced = { $game }: mira el tablero más reciente
board-elsewhere = Esta partida se juega en { $channel }. Para continuarla, usa allí `/ngame board`.
left-game = Saliste de **{ $game }** y ya puedes empezar otra partida.
puzzle-stopped = 🛑 Detuviste la partida privada de { $name }.
challenges-allowed = Otros miembros pueden desafiarte.
challenges-refused = Nadie puede desafiarte directamente, en ningún servidor. Cámbialo con `/ngame challenges allow:true`.
resign-rated = **¿Te rindes en esta partida?** Es puntuable, así que puede costarte puntos.
resign-plain = **¿Te rindes en esta partida?**
resign-which = **Tienes varias partidas aquí. ¿De cuál quieres salir?**
history-empty = Aún no hay jugadas.
history-last = Las últimas { $shown } de { $made } jugadas.
history-in-file = Las { $made } jugadas están en el archivo.
history-needs-files = Para el resto hace falta el permiso Adjuntar archivos.
column-round = Ronda
column-seat = Quién
column-step = Paso
column-total = Total
