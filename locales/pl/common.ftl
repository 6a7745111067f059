### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (były gracz)
name-you = Gracz
name-numbered = Gracz { $number }
name-computer = Komputer
name-terminal = ten terminal
sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = od { $low } do { $high }
days =
    { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    }
hours = { $hours } godz.
minutes = { $minutes } min
seconds = { $seconds } s
game-hundred = Dojdź do stu
game-avoid = Nie mów { $end }
game-reach = Wyścig do { $end }
game-random = Losowe zasady
game-daily = Zagadka dnia
rules-steps = Dodawaj { $steps }.
rules-steps-from = Start od { $base }, dodawaj { $steps }.
rules-avoid = Kto dojdzie do { $end }, przegrywa.
rules-reach = Traf dokładnie w { $end }, by wygrać.
legal-totals = Powiedz { $totals }.
legal-totals-between = Powiedz liczbę od { $low } do { $high }.
difficulty-easy = Łatwy
difficulty-medium = Średni
difficulty-hard = Trudny
played-late-riser = Średni grał jako Śpioch: gra najlepiej dopiero pod koniec.
played-tick-tock = Średni grał jako Tik-Tak: gra najlepiej w swoim pierwszym ruchu, trzecim i tak dalej.
played-tock-tick = Średni grał jako Tak-Tik: gra najlepiej w swoim drugim ruchu, czwartym i tak dalej.
played-daydreamer = Średni grał jako Marzyciel: gra najlepiej, poza kilkoma wpadkami.
played-spark = Średni grał jako Iskra: głównie zgaduje, ale miewa idealne ruchy.
played-gambler = Średni grał jako Hazardzista: rzuca monetą, czy grać najlepiej, czy zgadywać.
played-copycat = Średni grał jako Papuga: powtarza twój krok prawie do końca.
