### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Tavolo, round { $round }
table-round-lost = 💥 { $name } ha dovuto dire { $said }!
table-round-won = 🏆 { $name } ha detto { $said } e vince il round!
table-round-blundered = 💥 { $name } ha detto { $said }!
table-unforced = 🤦 E pensare che c’era un numero sicuro.
table-lost-again = 🙈 E sono { $rounds } di fila.
table-won-again = 🔥 E sono { $rounds } di fila.
table-thanks-to = 😈 Con affetto da { $name }.
table-earlier-round = Round { $round }: { $result }
table-tally-lost = Round persi: { $tally }
table-tally-won = Round vinti: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Poi: { $next } · { $seated } al tavolo
table-alone = Il computer occupa un posto finché non arriva qualcuno.
table-asleep = 💤 Tempo scaduto: { $players }. Con «Unisciti» si torna al tavolo.
table-empty = Il tavolo è vuoto. Premi un numero per iniziare a contare.
table-round-over = Il round { $round } è finito così:
table-lapsed = ⌛ Questo tavolo ha chiuso dopo 7 giorni senza nessuno.
table-closed = Questo tavolo è chiuso.
refused-not-seated = Non hai un posto al tavolo di questo canale. Premi «Unisciti» sul suo tabellone per averne uno.
refused-already-seated = Hai già un posto. Premi un numero quando tocca a te.
refused-table-full = I { $seats } posti sono tutti occupati. Aspetta che se ne liberi uno, o apri un tavolo in un altro canale.
refused-table-in-use = Altri stanno giocando al tavolo di questo canale, quindi solo un membro con il permesso «Gestire i messaggi» può cambiarne le regole. Unisciti a loro, o usa un altro canale.
refused-table-clock = Un tavolo consente al massimo 10 minuti per mossa. Scegli un `clock` più breve, come `1m`.
