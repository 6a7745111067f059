### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` losuje wszystkie zasady. Pomiń pozostałe opcje zasad.
setup-steps-with-range = `steps` zastępuje `min` i `max`. Podaj jedno albo drugie.
setup-step-out-of-range = Krok nie może wynosić { $size }. Podaj `min` i `max` od 1 do 10^15.
setup-reversed = `min` wynosi { $min }, czyli więcej niż `max` ({ $max }). Podaj `max` równe co najmniej { $min }.
setup-no-steps = Lista `steps` jest pusta. Wypisz kroki, np. `1,3,4`.
setup-too-many-steps = Za dużo kroków w `steps`: { $count }. Wypisz najwyżej { $most } albo użyj `min` i `max`.
setup-bad-step = { $typed } nie jest liczbą całkowitą od 1 do { $most }. Wypisz `steps`, np. `1,3,4`.
setup-out-of-range = { $total } jest poza zakresem. `base` i `final` muszą mieścić się w ±10^15.
setup-backwards = Suma tylko rośnie, więc `final` ({ $end }) musi być większe niż `base` ({ $base }).
setup-no-safe-move = Pierwszy gracz nie miałby bezpiecznego ruchu: najmniejszy krok daje { $nearest }, a ostatnia bezpieczna liczba to { $last_safe }. Podaj wyższe `final`.
setup-too-long = Przy `steps` wartość `final` może przekraczać `base` najwyżej o { $most }, a nie o { $span }. Skróć grę albo użyj `min` i `max`.
clock-unreadable = { $typed } nie oznacza czasu.
clock-too-short = { $typed } to za krótko.
clock-too-long = { $typed } to za długo.
clock-advice = Podaj `clock` od 10 sekund do 7 dni, np. `30s`, `5m` lub `1d`.
move-empty = Ten ruch jest pusty.
move-not-a-number = To nie jest liczba.
move-fraction = Liczą się tylko liczby całkowite, bez przecinka.
move-several-numbers = To więcej niż jedna liczba, a ruch to tylko jedna.
move-too-many-digits = Ta liczba ma za dużo cyfr.
move-not-upwards = Suma wynosi { $total } i musi wzrosnąć.
move-illegal-step = Nie możesz dodać { $size }.
move-illegal-total = Suma wynosi { $total }, więc to krok o { $size }. Krok musi wynosić { $steps }.
move-wants-total = W tej grze podaje się nową sumę. Aby dodać { $step }, wpisz `{ $total }` lub `+{ $step }`.
move-wants-step = W tej grze podaje się krok. Aby dojść do { $total }, wpisz `{ $step }`.
