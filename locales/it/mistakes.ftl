### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` estrae da sé tutte le regole. Togli le altre opzioni sulle regole.
setup-steps-with-range = `steps` sostituisce `min` e `max`. Usa l'uno o gli altri.
setup-step-out-of-range = Un passo non può essere { $size }. Indica `min` e `max` da 1 a 10^15.
setup-reversed = `min` è { $min }, cioè più di `max` ({ $max }). Indica un `max` di almeno { $min }.
setup-no-steps = `steps` è vuoto. Elenca i passi così: `1,3,4`.
setup-too-many-steps = `steps` ha { $count } passi. Elencane al massimo { $most }, o usa `min` e `max`.
setup-bad-step = { $typed } non è un numero intero da 1 a { $most }. Scrivi `steps` così: `1,3,4`.
setup-out-of-range = { $total } è fuori dai limiti. Tieni `base` e `final` entro ±10^15.
setup-backwards = Si conta solo in su, quindi `final` ({ $end }) deve essere maggiore di `base` ({ $base }).
setup-no-safe-move = Il primo giocatore non avrebbe mosse sicure: il passo minimo porta a { $nearest }, e l'ultimo numero sicuro è { $last_safe }. Indica un `final` più alto.
setup-too-long = Con `steps`, `final` può superare `base` al massimo di { $most }, non di { $span }. Accorcia, o usa `min` e `max`.
clock-unreadable = { $typed } non è una durata.
clock-too-short = { $typed } è troppo poco.
clock-too-long = { $typed } è troppo.
clock-advice = Indica un `clock` da 10 secondi a 7 giorni, come `30s`, `5m` o `1d`.
move-empty = Questa mossa è vuota.
move-not-a-number = Questo non è un numero.
move-fraction = Valgono solo numeri interi, senza decimali.
move-several-numbers = Qui c'è più di un numero, e una mossa ne ha uno solo.
move-too-many-digits = Questo numero ha troppe cifre.
move-not-upwards = Il totale è { $total }, e deve salire.
move-illegal-step = Non puoi aggiungere { $size }.
move-illegal-total = Il totale è { $total }, quindi sarebbe un passo di { $size }. Il passo deve essere { $steps }.
move-wants-total = In questa partita si scrive il nuovo totale. Per aggiungere { $step }, scrivi `{ $total }` o `+{ $step }`.
move-wants-step = In questa partita si scrive il passo. Per arrivare a { $total }, scrivi `{ $step }`.
