begins-advice = Indica en `begins` una espera de 10 segundos a 7 días, como `2h` o `3d`. Si el servidor tiene zona horaria, también vale `20:00`.
begins-unreadable = { $typed } no es una hora ni una duración.
begins-too-soon = { $typed } ya pasó o es demasiado pronto.
begins-too-late = Para { $typed } faltan más de 7 días.
refused-no-zone = Una hora necesita la zona horaria del servidor. Un admin puede fijarla, como `/ngame-admin settings timezone:Europe/London`. Mientras tanto, indica una espera, como `begins:2h`.
suggestion-time =
    { $time } ({ $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[other] domingo
    })
refused-weekly-needs-begins = Un torneo semanal necesita una hora. Añade `begins`, como `begins:2h`, y se repetirá a esa hora cada semana.
refused-weekly-needs-manager = Solo un miembro con el permiso Gestionar servidor puede crear un torneo semanal. Quita `weekly` para organizar uno solo.
refused-already-entered = Ya estás dentro. Te avisaré cuando toque tu serie.
tournament-begins = Empieza solo { $moment }
weekly-begins = Empieza { $moment }, y luego cada semana
tournament-delayed = ⏳ Empezará en cuanto termine el otro torneo de este canal.
tournament-reminder = ⏰ El torneo empieza { $moment }. Hay que estar aquí para pulsar Listo.
tournament-too-few = ⌛ Se unieron menos de { $least }, así que este torneo no empezó.
weekly-lapsed = Ya van { $weeks } semanas seguidas, así que el torneo semanal se acaba.
weekly-cancelled = La semana que viene ya no habrá torneo.
refused-tournament-begun = El torneo ya empezó, así que la lista está cerrada. Para retirarte, usa `/ngame resign`.
entrant-put-out = La moderación sacó a { $name } del torneo.
champion-terms = El título exige ganar la final y al menos una serie en la que ambos jugaran.
button-bracket = Cuadro
bout-watch = ver
bracket-more = **Cuadro** muestra { $more } más.
game-weekly-tournament = Torneo semanal
pairing-terms = Quien no pulse Listo a tiempo queda fuera.
