### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` lost alle Regeln selbst aus. Lass die anderen Regeloptionen weg.
setup-steps-with-range = `steps` ersetzt `min` und `max`. Gib nur das eine oder das andere an.
setup-step-out-of-range = Ein Schritt kann nicht { $size } sein. Gib `min` und `max` von 1 bis 10^15 an.
setup-reversed = `min` ist { $min } und damit größer als `max` ({ $max }). Gib für `max` mindestens { $min } an.
setup-no-steps = `steps` ist leer. Gib die Schritte so an: `1,3,4`.
setup-too-many-steps = `steps` hat { $count } Schritte. Gib höchstens { $most } an, oder nutze `min` und `max`.
setup-bad-step = { $typed } ist keine ganze Zahl von 1 bis { $most }. Gib `steps` so an: `1,3,4`.
setup-out-of-range = { $total } liegt außerhalb des Bereichs. Bleib mit `base` und `final` innerhalb von ±10^15.
setup-backwards = Gezählt wird nur aufwärts, also muss `final` ({ $end }) größer sein als `base` ({ $base }).
setup-no-safe-move = Der erste Spieler hätte keinen sicheren Zug: Der kleinste Schritt ergibt { $nearest }, und die letzte sichere Zahl ist { $last_safe }. Erhöhe `final`.
setup-too-long = Mit `steps` darf `final` höchstens { $most } über `base` liegen, nicht { $span }. Verkürze das, oder nutze `min` und `max`.
clock-unreadable = { $typed } ist keine Zeitdauer.
clock-too-short = { $typed } ist zu kurz.
clock-too-long = { $typed } ist zu lang.
clock-advice = Gib für `clock` 10 Sekunden bis 7 Tage an, etwa `30s`, `5m` oder `1d`.
move-empty = Der Zug ist leer.
move-not-a-number = Das ist keine Zahl.
move-fraction = Es zählen nur ganze Zahlen, ohne Komma.
move-several-numbers = Das sind mehrere Zahlen, ein Zug ist aber nur eine.
move-too-many-digits = Die Zahl hat zu viele Stellen.
move-not-upwards = Die Summe ist { $total } und muss steigen.
move-illegal-step = Du kannst nicht { $size } addieren.
move-illegal-total = Die Summe ist { $total }, das wäre also ein Schritt von { $size }. Erlaubt: { $steps }.
move-wants-total = Hier gibst du die neue Summe an. Um { $step } zu addieren, schreib `{ $total }` oder `+{ $step }`.
move-wants-step = Hier gibst du den Schritt an. Um auf { $total } zu kommen, schreib `{ $step }`.
