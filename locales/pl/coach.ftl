### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = cokolwiek od { $low } do { $high }
now-assisted = Twoja trwająca gra liczy się teraz jako gra z pomocą.
hint-losing = Żaden ruch z { $total } nie wygrywa przy bezbłędnej grze rywala.
hope-against-hard = Komputer (Trudny) nigdy się nie myli, więc zostaje „Cofnij” albo nowa gra.
hope-of-slip = Przy tej trudności komputer może się pomylić. Graj dalej i wypatruj błędu albo naciśnij „Cofnij”.
hope-none = Komputer nie może się już pomylić, więc zostaje „Cofnij” albo nowa gra.
hint-choose-start = Żaden ruch z { $total } nie wygrywa. Możesz jednak wygrać, jeśli pozwolisz zacząć komputerowi.
hint-landmark = Celuj w **{ $key }**. To liczba kluczowa: kto ją powie, zawsze może wygrać.
hint-work-backwards = Która wcześniejsza liczba zapewni ci dojście do niej?
hint-play-total = Zagraj **{ $label }**.
hint-play-step = Zagraj **{ $label }**, co da { $total }.
hint-go-second = Naciśnij **Oddaj start**.
hint-wins-now = To od razu wygrywa.
hint-then-keys = Potem w każdym ruchu idź na liczbę kluczową: zawsze jakaś będzie w zasięgu.
hint-then-pairs = Potem graj tak, by krok komputera i twój dawały razem zawsze { $pair }.
hint-then-watch = Ten ruch nie wymusza wygranej, więc bierz liczbę kluczową, gdy znajdzie się w zasięgu.
hint-only-a-try = Żaden ruch tu nie wygrywa, ale ten daje najwięcej szans.
hint-keys = Liczby kluczowe: { $keys }
hint-assisted = Ta gra liczy się teraz jako gra z pomocą.
explain-kind = Jak wygrać
explain-first-wins = Wygrywa pierwszy gracz
explain-second-wins = Wygrywa drugi gracz
explain-mover-wins = Przy { $total } gracz, który ma ruch, wygrywa
explain-mover-loses = Przy { $total } gracz, który ma ruch, przegrywa
explain-already-won = Kto powiedział { $total }, ten wygrał
explain-landed = Trafienie w tę liczbę kończy grę.
explain-cornered =
    { $goal ->
        [reach] Nie ma już bezpiecznego ruchu: każdy krok przekracza { $end }.
       *[avoid] Nie ma już bezpiecznego ruchu: każdy krok daje co najmniej { $end }.
    }
explain-opening = Na początek powiedz **{ $choice }**.
explain-no-opening = Żaden krok z { $total } nie wygrywa przy bezbłędnej grze rywala, więc oddaj start, jeśli możesz.
explain-last-move-lands = **Licz od końca.** Powiedz { $choice }, a wygrasz.
explain-last-move-corners =
    { $goal ->
        [reach] **Licz od końca.** Powiedz { $choice }, a wygrasz: potem każdy krok przekracza { $end }.
       *[avoid] **Licz od końca.** Powiedz { $choice }, a wygrasz: potem każdy krok daje co najmniej { $end }.
    }
explain-forced-odd =
    { $moves ->
        [one] Przy jednej wielkości kroku nikt nie ma wyboru. Jest miejsce na { $moves } bezpieczny ruch, więc ostatni należy do tego, kto zaczyna.
        [few] Przy jednej wielkości kroku nikt nie ma wyboru. Jest miejsce na { $moves } bezpieczne ruchy, a to liczba nieparzysta, więc ostatni należy do tego, kto zaczyna.
       *[many] Przy jednej wielkości kroku nikt nie ma wyboru. Jest miejsce na { $moves } bezpiecznych ruchów, a to liczba nieparzysta, więc ostatni należy do tego, kto zaczyna.
    }
explain-forced-even =
    { $moves ->
        [few] Przy jednej wielkości kroku nikt nie ma wyboru. Jest miejsce na { $moves } bezpieczne ruchy, a to liczba parzysta, więc ostatni należy do tego, kto gra drugi.
       *[many] Przy jednej wielkości kroku nikt nie ma wyboru. Jest miejsce na { $moves } bezpiecznych ruchów, a to liczba parzysta, więc ostatni należy do tego, kto gra drugi.
    }
explain-end-is-near = Koniec jest tak blisko, że wystarczy jeden ruch.
explain-pairs = Cokolwiek doda rywal, możesz sprawić, że oba kroki dadzą razem { $pair }. Wygrywa więc też { $choice } i tak dalej w dół, co { $pair }.
explain-bad-number = Teraz schodź po jednej liczbie. Nie warto mówić { $bad }: rywal doda { $step } i dojdzie do { $key }.
explain-good-number = Za to { $key } wygrywa, bo żaden krok stąd nie prowadzi do wygrywającej liczby.
explain-all-bad = Tak samo jest z każdą liczbą, z której jeden krok prowadzi do wygrywającej.
explain-keys = **Liczby kluczowe** dają wygraną temu, kto je powie: { $keys }
explain-repeats = Wzór powtarza się co { $period }.
explain-repeats-below = Od { $top } w dół wzór powtarza się co { $period }.
explain-answer-list = **Odpowiadaj na każdy krok.** Idź na liczbę kluczową: zawsze jakaś jest w zasięgu. Na przykład gdy powiesz { $key }:
explain-answer-range = **Odpowiadaj na każdy krok.** Gdy masz liczbę kluczową, graj tak, by krok rywala i twój dawały razem { $pair }.
row-they-add = Rywal
row-you-add = Ty
review-mistake-heading = Zdecydował ruch na { $total }
review-mistake = { $name } idzie z { $from } na { $to }. Wygrywał ruch na **{ $choice }**.
review-perfect = 🌟 { $name } wygrywa bez żadnego błędu!
review-start-heading =
    { $first ->
        [yes] Decydującym błędem było zaczynanie
       *[no] Decydującym błędem było oddanie startu
    }
review-start =
    { $first ->
        [yes] { $name } zaczyna z { $total }, skąd żaden ruch nie wygrywa. Wygraną dawał przycisk **Oddaj start**.
       *[no] { $name } oddaje start komputerowi. Wygraną dawał pierwszy ruch z { $total }.
    }
review-hopeless-heading = Przesądzone od początku
review-hopeless-first = { $name } ani razu nie ma wygrywającego ruchu: z { $total } przy bezbłędnej grze wygrywa ten, kto gra drugi.
review-hopeless-second = { $name } ani razu nie ma wygrywającego ruchu: z { $total } przy bezbłędnej grze wygrywa ten, kto zaczyna.
review-forfeit-heading = Nie zdecydował żaden ruch
review-open-heading = Gra była wciąż otwarta
review-held = { $name } ma wygraną w ręku przy { $total }, liczbie kluczowej.
review-could-have-won = { $name }: wygraną dawał ruch z { $total } na { $choice }.
review-no-moves = Nie wykonano żadnego ruchu.
verdict-kept = 🟩 { $name } trzyma wygraną
verdict-threw = ❌ { $name } traci wygraną
verdict-lost = ⬛ { $name } nie ma wygranej
review-first = Pierwszy ruch: { $name }.
review-keys = Liczby kluczowe dają wygraną temu, kto je powie: { $keys }
