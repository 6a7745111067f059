### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **Ajustes de este servidor**
settings-language = `language`: el idioma de los mensajes públicos es { $name }.
settings-language-auto = `language:auto` Los mensajes públicos usan el idioma del servidor o, si no, el de los jugadores.
settings-solo =
    { $solo ->
        [private] `solo:private` Las partidas contra la máquina, las estadísticas y las clasificaciones solo las ve quien las pide.
       *[public] `solo:public` Todos ven las partidas contra la máquina, las estadísticas y las clasificaciones.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` No se puede deshacer ni hay pistas, análisis, reintentos o explicaciones, salvo las de un reto cerrado.
       *[on] `coach:on` Aquí se puede deshacer y hay pistas, análisis, reintentos y explicaciones.
    }
settings-zone = `timezone:{ $zone }` Los retos diarios cambian a la medianoche de esa zona, y `begins` admite una hora.
settings-no-zone = `timezone` no está fijada, así que los retos diarios cambian a medianoche UTC.
settings-channels = Para limitar ngame a ciertos canales o roles, abre Ajustes del servidor → Integraciones → ngame.
refused-unknown-zone = { $typed } no es una zona horaria. Escribe en inglés una gran ciudad cercana y elige una sugerencia, como `Europe/Madrid`.
refused-stale-confirmation = Ese botón ya se usó o caducó. Repite el comando para obtener otro.
season-question = **¿Empezar una nueva temporada?**
season-warning = Publicaré aquí el top 10 final y luego se reiniciarán todas las puntuaciones de este servidor. No se puede deshacer.
season-over = 🏁 Fin de la temporada
season-standings = Puntuaciones finales, con duelos ganados y perdidos:
season-empty = Nadie tenía puntuación.
season-begins = Empieza una nueva temporada, con todos en 1500.
erase-question = **¿Borrar todo lo que ngame guarda sobre este servidor?**
erase-warning = Las partidas y los torneos en curso terminan sin resultado. Se borran partidas, retos, puntuaciones, títulos, clasificaciones y ajustes. Los miembros conservan sus estadísticas, rachas y niveles. No se puede deshacer.
erase-begun = Hecho. Las partidas en curso han terminado y todo lo demás se está borrando. En un servidor muy grande, tarda unos minutos.
