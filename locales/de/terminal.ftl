### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · `help` zeigt die Befehle, `q` beendet
terminal-thinking = Summe { $total }. Der Computer denkt nach…
terminal-not-text = Diese Zeile enthält ein Byte, das kein UTF-8 ist, also habe ich sie ignoriert. Gib sie noch einmal ein.
choice-custom = custom: eigene Zahlen festlegen
choice-demo = demo: den ganzen Bot in einem simulierten Kanal ausprobieren
choice-play = play: gegen den Computer spielen
choice-setup = setup: den Bot mit Discord verbinden
ask-activity = Was möchtest du tun?
ask-game = Welches Spiel?
ask-minimum = Kleinster Schritt?
ask-maximum = Größter Schritt?
ask-base = Startzahl?
ask-final = Endzahl?
ask-goal = Vermeiden (avoid) oder treffen (reach)?
ask-difficulty = Schwierigkeit?
ask-first = Wer beginnt? (y für dich, n für den Computer)
ask-again = Noch mal spielen? (`new` für das Menü)
wrong-choice = Das steht nicht auf der Liste. Gib die Nummer oder den Namen ein.
wrong-number = Das ist keine einzelne ganze Zahl. Versuch es noch mal.
wrong-again = Die Partie ist vorbei. Gib y für eine neue ein, n zum Beenden, new für das Menü oder das Wort auf einem Button.
solve-past-the-end = Bei { $total } ist die Partie vorbei. Gib für `--at` höchstens { $last_safe } an, die letzte sichere Zahl.
solve-too-far-back = Eine Schrittliste wird nur bis { $most } vor dem Ende gelöst. Gib für `--at` mindestens { $lowest } an.
solve-out-of-range = { $total } liegt außerhalb des Bereichs. Bleib mit `--at` innerhalb von ±10^15.
solve-moves-after-the-end = Die Partie endete bei { $end }. Lass { $total } und alles danach in `{ $flag }` weg.
solve-no-such-step = Kein Schritt führt von { $from } zu { $to }. Gib in `{ $flag }` jede gesagte Summe der Reihe nach an.
solve-unwritten = { $path } konnte nicht geschrieben werden: { $cause }.
solve-unprinted = Ausgabe fehlgeschlagen: { $cause }.

demo-greeting = **ngame demo** · Dieser Kanal ist simuliert, und nichts darin wird gespeichert. Du bist { $name }. Gib einen Befehl, eine Zahl oder den Text eines Buttons ein, oder `q` zum Beenden.
demo-other-speaker = Um als jemand anderes zu sprechen, beginne die Zeile mit einem Namen, etwa `bob: 2`.
demo-private = Nur { $name } kann das sehen.
demo-moment = in { $span }
demo-full = Die Demo hat nur Platz für { $most } Personen. Nimm einen Namen, den du schon benutzt hast.
