### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = No puedo publicar por mi cuenta en este canal, así que no podría actualizar una tarjeta. Pide a un admin que añada ngame al servidor, con los permisos Ver canal y Enviar mensajes aquí.
refused-too-many-cards = Tienes { $cards } retos y torneos abiertos, que es el límite. Cierra uno o espera: un reto se cierra a los 7 días.
refused-card-gone = Eso ya no existe: no me consta aquí. Publica otro con `/ngame puzzle` o `/ngame tournament`.
refused-not-host-or-moderator = Solo puede hacerlo { $host } o un miembro con el permiso Gestionar mensajes.
card-replaced = Esta tarjeta está ahora más abajo en el canal.
card-heading = 🧩 { $game }
card-terms = Vence a la máquina en Difícil, en privado y con los intentos que quieras. Tú eliges quién empieza.
card-turnout = Lo intentaron: **{ $tried }** · Ganaron: **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } intento
       *[other] { $name } · { $tries } intentos
    }
card-closes = De { $host } · cierra { $moment }
card-closed = De { $host } · cerrado
card-was-closed = El reto está cerrado. En un momento lo verás en su tarjeta, con el botón Explicar.
results-row =
    { $won ->
        [yes] ✅ { $name } ganó en el intento { $tries }
       *[no] ⬜ { $name } · { $tries ->
            [one] { $tries } intento
           *[other] { $tries } intentos
        }
    }
results-row-helped = 💡 { $name } ganó con ayuda · intento { $tries }
results-page = Página { $page } de { $pages }
try-counted = Tu victoria está en la tarjeta del reto.
try-assisted = Tuviste ayuda con estas reglas. Una victoria cuenta, pero la tarjeta no te nombrará.
refused-card-open = Este reto no tiene ayuda hasta que se cierre su tarjeta. Sigue intentándolo: se puede ganar.
refused-card-closed = Este reto ya cerró. Pulsa Explicar para ver cómo se gana.
game-tournament = Torneo
tournament-call = Una eliminatoria de { $least } a { $places } jugadores. ¡Únete!
tournament-entrants = Participantes (**{ $joined }**): { $players }
tournament-joined = Ya estás dentro. Te avisaré aquí cuando toque tu serie, y tendrás al menos 5 minutos para pulsar Listo.
tournament-left = Saliste del torneo.
tournament-begun = El torneo empezó. Ya vienen los primeros cruces.
tournament-was-cancelled = Torneo cancelado. Las series ya empezadas se pueden terminar.
tournament-cancelled = 🛑 Este torneo se canceló.
tournament-lapsed = ⌛ Este torneo caducó antes de empezar.
tournament-won = 🏆 { $winner } ganó el torneo
tournament-no-champion = ⌛ Sin campeón
tournament-hosted = Participaron { $players } jugadores. Organizó: { $host }
round-name =
    { $places ->
        [2] Final
        [4] Semifinales
        [8] Cuartos de final
        [16] Octavos de final
       *[other] Ronda de { $places }
    }
bout-paired = { $one } vs { $other }
bout-won = { $winner } > { $loser }
bout-void = ✗ { $one }, { $other }
bout-waiting = { $name } vs …
bout-byes = Pase: { $players }
pairing-players = ⚔️ { $one } vs { $other }
pairing-walkover = 🏆 { $winner } pasa de ronda.
refused-tournament-here = Este canal ya tiene un torneo. Espera a que termine o usa otro canal.
refused-not-entered = No estás en este torneo. Pulsa Unirme para participar.
refused-tournament-full = Los { $places } lugares están ocupados. Organiza otro torneo en un canal distinto.
refused-too-few = Un torneo necesita al menos { $least } jugadores. Espera a que más gente pulse Unirme.
refused-tournament-over = Este torneo terminó. Organiza otro con `/ngame tournament`.
