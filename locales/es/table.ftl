### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Mesa, ronda { $round }
table-round-lost = 💥 ¡{ $name } tuvo que decir { $said }!
table-round-won = 🏆 ¡{ $name } dijo { $said } y gana la ronda!
table-round-blundered = 💥 ¡{ $name } dijo { $said }!
table-unforced = 🤦 Y eso que quedaba un número seguro.
table-lost-again = 🙈 Ya van { $rounds } seguidas.
table-won-again = 🔥 Ya van { $rounds } seguidas.
table-thanks-to = 😈 Con cariño, de parte de { $name }.
table-earlier-round = Ronda { $round }: { $result }
table-tally-lost = Rondas perdidas: { $tally }
table-tally-won = Rondas ganadas: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Sigue: { $next } · { $seated } en la mesa
table-alone = La máquina ocupa un lugar hasta que alguien se una.
table-asleep = 💤 Sin tiempo: { $players }. Con Unirme se vuelve a la mesa.
table-empty = La mesa está vacía. Pulsa un número para empezar a contar.
table-round-over = La ronda { $round } terminó así:
table-lapsed = ⌛ Esta mesa se cerró tras 7 días vacía.
table-closed = Esta mesa se cerró.
refused-not-seated = No tienes lugar en la mesa de este canal. Pulsa Unirme en su tablero para sentarte.
refused-already-seated = Ya tienes lugar. Pulsa un número cuando te toque.
refused-table-full = Los { $seats } lugares están ocupados. Espera a que se libere uno o abre una mesa en otro canal.
refused-table-in-use = Hay más gente jugando en la mesa de este canal, así que solo un miembro con el permiso Gestionar mensajes puede cambiar sus reglas. Únete o usa otro canal.
refused-table-clock = Una mesa permite como máximo 10 minutos por jugada. Elige un `clock` más corto, como `1m`.
