### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-refuse = No quiero desafíos
button-join = Unirme
button-leave = Salir
button-begin = Empezar
button-other = Otro…
button-hint = Pista
button-undo = Deshacer
button-resign = Rendirme
button-confirm-resign = Sí, me rindo
button-go-second = Ceder turno
button-ready = Listo
button-withdraw = Retirar
button-refresh = Actualizar
button-rematch = Revancha
button-review = Análisis
button-retry = Reintentar
button-share = Compartir
button-show = Ver tablero
button-play = Jugar
button-ladder = Escalera
button-next-level = Subir nivel
button-try-again = Otra vez
button-results = Resultados
button-close = Cerrar
button-explain = Explicar
button-previous = Anterior
button-next = Siguiente
button-more = Más
button-show-tournament = Ver torneo
button-new-season = Nueva temporada
button-erase = Borrar datos del servidor
button-daily = Reto diario
button-table = Mesa
button-forget = Borrar mis datos
button-show-numbered = Tablero { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }
form-title = Tu jugada desde { $total }
form-total = El nuevo total
form-step = El paso que sumas
form-unavailable = Escríbelo con `/move`.
suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, pierde)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (da { $total }, pierde)
       *[no] { $number } (da { $total })
    }
