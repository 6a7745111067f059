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
rules-base = Start od { $base }.
rules-steps = Dodawaj { $steps }.
rules-steps-between = Dodawaj dowolną liczbę od { $low } do { $high }.
rules-avoid = Kto osiągnie lub przekroczy { $end }, przegrywa.
rules-reach = Traf dokładnie w { $end }, by wygrać.
rules-no-move = Wygrywasz też, gdy rywal może tę liczbę tylko przekroczyć.
legal-totals = Powiedz { $totals }.
legal-totals-between = Powiedz liczbę od { $low } do { $high }.
difficulty-easy = Łatwy
difficulty-medium = Średni
difficulty-hard = Trudny
played-introduction = Średni ma w każdej grze ukrytą słabość.
played-late-riser = Tym razem grał najlepiej dopiero pod koniec.
played-tick-tock = Tym razem grał najlepiej tylko w swoim pierwszym ruchu, trzecim i tak dalej.
played-tock-tick = Tym razem grał najlepiej tylko w swoim drugim ruchu, czwartym i tak dalej.
played-daydreamer = Tym razem grał najlepiej, poza kilkoma wpadkami.
played-spark = Tym razem zgadywał, poza kilkoma idealnymi ruchami.
played-gambler = Tym razem rzucał monetą, czy grać najlepiej, czy zgadywać.
played-copycat = Tym razem powtarzał twój krok prawie do końca.
