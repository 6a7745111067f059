### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = eine Zahl von { $low } bis { $high }
now-assisted = Deine laufende Partie zählt jetzt als „mit Hilfe“.
hint-losing = Von { $total } aus gewinnt kein Zug gegen bestes Spiel.
hope-against-hard = Auf Schwer macht der Computer keine Fehler, also hilft nur „Zurück“ oder eine neue Partie.
hope-of-slip = Auf dieser Stufe macht der Computer manchmal Fehler. Spiel weiter und achte darauf, oder drück „Zurück“.
hope-none = Der Computer kann ab hier nichts mehr falsch machen, also hilft nur „Zurück“ oder eine neue Partie.
hint-choose-start = Von { $total } aus gewinnt kein Zug. Aber du kannst gewinnen, wenn du den Computer beginnen lässt.
hint-landmark = Ziele auf **{ $key }**. Das ist eine Schlüsselzahl: Wer sie sagt, kann immer gewinnen.
hint-work-backwards = Welche Zahl davor bringt dich sicher dorthin?
hint-play-total = Spiel **{ $label }**.
hint-play-step = Spiel **{ $label }**, das ergibt { $total }.
hint-go-second = Drück **Bot beginnt**.
hint-wins-now = Das gewinnt sofort.
hint-then-keys = Geh dann in jedem Zug auf eine Schlüsselzahl: Eine ist immer erreichbar.
hint-then-pairs = Ergänze dann jeden Schritt des Computers auf { $pair }.
hint-then-watch = Das erzwingt keinen Sieg, also nimm eine Schlüsselzahl, sobald eine erreichbar ist.
hint-only-a-try = Hier gewinnt kein Zug, aber das ist der beste Versuch.
hint-keys = Schlüsselzahlen: { $keys }
hint-assisted = Diese Partie zählt jetzt als „mit Hilfe“.
explain-kind = So gewinnst du
explain-first-wins = Der erste Spieler gewinnt
explain-second-wins = Der zweite Spieler gewinnt
explain-mover-wins = Bei { $total } gewinnt, wer dran ist
explain-mover-loses = Bei { $total } verliert, wer dran ist
explain-already-won = Wer { $total } gesagt hat, hat gewonnen
explain-landed = Wer diese Zahl genau trifft, beendet die Partie.
explain-cornered =
    { $goal ->
        [reach] Wer dran ist, hat keinen sicheren Zug: Jeder Schritt geht über { $end } hinaus.
       *[avoid] Wer dran ist, hat keinen sicheren Zug: Jeder Schritt ergibt mindestens { $end }.
    }
explain-opening = Geh zuerst auf **{ $choice }**.
explain-no-opening = Von { $total } aus gewinnt kein Schritt gegen bestes Spiel, also lass möglichst den Gegner beginnen.
explain-last-move-lands = **Rechne rückwärts.** Sag { $choice }, und du gewinnst.
explain-last-move-corners =
    { $goal ->
        [reach] **Rechne rückwärts.** Sag { $choice }, und du gewinnst: Danach geht jeder Schritt über { $end } hinaus.
       *[avoid] **Rechne rückwärts.** Sag { $choice }, und du gewinnst: Danach ergibt jeder Schritt mindestens { $end }.
    }
explain-forced-odd =
    { $moves ->
        [one] Bei nur einer Schrittgröße hat niemand eine Wahl. Es ist Platz für { $moves } sicheren Zug, also macht der erste Spieler den letzten.
       *[other] Bei nur einer Schrittgröße hat niemand eine Wahl. Es ist Platz für { $moves } sichere Züge, eine ungerade Zahl, also macht der erste Spieler den letzten.
    }
explain-forced-even = Bei nur einer Schrittgröße hat niemand eine Wahl. Es ist Platz für { $moves } sichere Züge, eine gerade Zahl, also macht der zweite Spieler den letzten.
explain-end-is-near = Das Ende ist so nah, dass ein Zug reicht.
explain-pairs = Was der Gegner auch addiert, du kannst seinen Schritt auf { $pair } ergänzen. Also gewinnt auch, wer { $choice } sagt, und so weiter abwärts, jeweils um { $pair }.
explain-bad-number = Geh nun Zahl für Zahl abwärts. { $bad } zu sagen ist schlecht: Der Gegner addiert { $step } und hat { $key }.
explain-good-number = Aber { $key } gewinnt, denn von dort führt kein Schritt zu einer Zahl, die gewinnt.
explain-all-bad = Das gilt für jede Zahl, von der ein Schritt zu einer Zahl führt, die gewinnt.
explain-keys = **Schlüsselzahlen** bringen den Sieg, wenn man sie sagt: { $keys }
explain-repeats = Das Muster wiederholt sich im Abstand von { $period }.
explain-repeats-below = Von { $top } abwärts wiederholt sich das Muster im Abstand von { $period }.
explain-answer-list = **Kontere jeden Schritt.** Geh auf eine Schlüsselzahl: Eine ist immer erreichbar. Zum Beispiel, nachdem du { $key } gesagt hast:
explain-answer-range = **Kontere jeden Schritt.** Sobald du eine Schlüsselzahl hast, ergänze den Schritt des Gegners auf { $pair }.
row-they-add = Gegner
row-you-add = Du
review-mistake-heading = { $total } war der entscheidende Zug
review-mistake = { $name } ging von { $from } auf { $to }. Ein Zug auf **{ $choice }** hätte gewonnen.
review-perfect = 🌟 Ein fehlerfreier Sieg für { $name }!
review-start-heading =
    { $first ->
        [yes] Anzufangen war der entscheidende Fehler
       *[no] Nicht anzufangen war der entscheidende Fehler
    }
review-start =
    { $first ->
        [yes] { $name } begann bei { $total }, wo kein Zug gewinnt. Mit **Bot beginnt** wäre ein Sieg möglich gewesen.
       *[no] { $name } ließ den Computer beginnen. Bei { $total } selbst anzufangen hätte gewonnen.
    }
review-hopeless-heading = Von Anfang an entschieden
review-hopeless-first = { $name } hatte nie einen Gewinnzug: Von { $total } aus gewinnt bei bestem Spiel der zweite Spieler.
review-hopeless-second = { $name } hatte nie einen Gewinnzug: Von { $total } aus gewinnt bei bestem Spiel der erste Spieler.
review-forfeit-heading = Kein Zug war entscheidend
review-open-heading = Es war noch offen
review-held = { $name } stand mit der Schlüsselzahl { $total } auf Gewinn.
review-could-have-won = { $name } hätte mit einem Zug von { $total } auf { $choice } gewinnen können.
review-no-moves = Es gab keine Züge.
verdict-kept = 🟩 { $name } blieb auf Siegkurs
verdict-threw = ❌ { $name } patzte
verdict-lost = ⬛ { $name } war chancenlos
review-first = Der erste Zug kam von { $name }.
review-keys = Wer eine Schlüsselzahl sagt, gewinnt: { $keys }
