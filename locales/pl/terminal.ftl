### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · wpisz `help`, by zobaczyć komendy, lub `q`, by wyjść
terminal-thinking = Suma: { $total }. Komputer myśli…
terminal-not-text = Ten wiersz zawiera bajt spoza UTF-8, więc został pominięty. Wpisz go jeszcze raz.
choice-custom = custom: ustaw własne liczby
choice-demo = demo: wypróbuj całego bota na symulowanym kanale
choice-play = play: zagraj z komputerem
choice-setup = setup: połącz bota z Discordem
ask-activity = Co chcesz zrobić?
ask-game = Która gra?
ask-minimum = Najmniejszy krok?
ask-maximum = Największy krok?
ask-base = Liczba początkowa?
ask-final = Liczba końcowa?
ask-goal = Unikać jej (avoid) czy w nią trafić (reach)?
ask-difficulty = Trudność?
ask-first = Kto zaczyna? (y – ty, n – komputer)
ask-again = Jeszcze raz? (`new` – menu)
wrong-choice = Tego nie ma na liście. Wpisz numer lub nazwę.
wrong-number = To nie jest jedna liczba całkowita. Spróbuj ponownie.
wrong-again = Ta gra się skończyła. Wpisz y, by zagrać znowu, n, by wyjść, new, by wrócić do menu, albo słowo z przycisku.
solve-past-the-end = Przy { $total } gra jest już skończona. Podaj `--at` nie większe niż { $last_safe }, czyli ostatnia bezpieczna liczba.
solve-too-far-back = Listę kroków rozwiązuję tylko do { $most } wstecz od końca. Podaj `--at` równe co najmniej { $lowest }.
solve-out-of-range = { $total } jest poza zakresem. `--at` musi mieścić się w ±10^15.
solve-moves-after-the-end = Gra skończyła się na { $end }. Usuń z `{ $flag }` liczbę { $total } i wszystko po niej.
solve-no-such-step = Żaden krok nie prowadzi z { $from } na { $to }. Wypisz w `{ $flag }` po kolei każdą sumę, która padła.
solve-unwritten = Nie udało się zapisać { $path }: { $cause }.
solve-unprinted = Nie udało się wypisać: { $cause }.

demo-greeting = **ngame demo** · To symulowany kanał i nic nie jest tu zapisywane. Piszesz jako { $name }. Wpisz komendę, liczbę lub tekst przycisku, albo `q`, by wyjść.
demo-other-speaker = Aby pisać jako ktoś inny, zacznij wiersz od imienia, np. `bob: 2`.
demo-private = Widzi to tylko { $name }.
demo-moment = za { $span }
demo-full = Limit osób w demie to { $most }. Wpisz imię, które już było użyte.
