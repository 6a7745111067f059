### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Tisch, Runde { $round }
table-round-lost = 💥 { $name } musste { $said } sagen!
table-round-won = 🏆 { $name } sagt { $said } und gewinnt die Runde!
table-round-blundered = 💥 { $name } hat { $said } gesagt!
table-unforced = 🤦 Dabei gab es noch eine sichere Zahl.
table-lost-again = 🙈 Das macht { $rounds } in Folge.
table-won-again = 🔥 Das macht { $rounds } in Folge.
table-thanks-to = 😈 Mit lieben Grüßen von { $name }.
table-earlier-round = Runde { $round }: { $result }
table-tally-lost = Verlorene Runden: { $tally }
table-tally-won = Gewonnene Runden: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Danach: { $next } · { $seated } am Tisch
table-alone = Der Computer spielt mit, bis jemand dazukommt.
table-asleep = 💤 Zeit abgelaufen: { $players }. Mit „Mitmachen“ geht es zurück an den Tisch.
table-empty = Der Tisch ist leer. Drück eine Zahl, um loszuzählen.
table-round-over = So endete Runde { $round }:
table-lapsed = ⌛ Dieser Tisch war 7 Tage leer und wurde geschlossen.
table-closed = Dieser Tisch ist geschlossen.
refused-not-seated = Du hast keinen Platz am Tisch dieses Kanals. Drück auf seinem Brett „Mitmachen“.
refused-already-seated = Du hast schon einen Platz. Drück eine Zahl, wenn du dran bist.
refused-table-full = Alle { $seats } Plätze sind belegt. Warte, bis einer frei wird, oder eröffne einen Tisch in einem anderen Kanal.
refused-table-in-use = Am Tisch dieses Kanals spielen andere, daher kann nur ein Mitglied mit „Nachrichten verwalten“ die Regeln ändern. Spiel mit oder nutze einen anderen Kanal.
refused-table-clock = Am Tisch gibt es höchstens 10 Minuten pro Zug. Wähle für `clock` eine kürzere Zeit, etwa `1m`.
