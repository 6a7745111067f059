### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Poziom { $level }
level-passed = 🪜 **Poziom { $level } zaliczony.**
level-won-ahead = 🪜 **Poziom { $level } wygrany.** Aby awansować, wygraj poziom { $due }.
ladder-climbed = 🪜 **Cała drabina za tobą.**
level-needs-clean-win = Poziom zalicza tylko wygrana bez pomocy.
level-help-is-practice = Z podpowiedzią lub cofnięciem ta próba jest tylko treningiem.
level-title =
    { $level ->
        [1] Pierwsze kroki
        [2] Dłuższy krok
        [3] Coś za coś
        [4] Długa droga
        [5] Nie mów tego
        [6] Gorący kartofel
        [7] Fory na starcie
        [8] Wyjście z piwnicy
        [9] Siarczysty mróz
        [10] Bez drobienia
        [11] Na styk
        [12] Ciężkie buty
        [13] Groch z kapustą
        [14] Numery telefonów
        [15] Siedmiomilowe buty
        [16] Z kamienia na kamień
        [17] Dzika karta
        [18] Wertepy
        [19] Długi szlak
        [20] Przedwierzchołek
        [21] Bez echa
        [22] Zamknięte drzwi
        [23] Ograniczenie prędkości
        [24] Króliki
        [25] Talia kart
       *[26] Szczyt
    }
level-idea =
    { $level ->
        [1] Jeśli powiesz { $before }, zawsze zdołasz potem powiedzieć { $end }: na 1 odpowiedz 2, a na 2 odpowiedz 1. Cofaj się dalej co trzy, by znaleźć inne **liczby kluczowe**. Zacznij od najmniejszej i w każdym ruchu mów następną.
        [2] Liczby kluczowe leżą teraz co { $gap }. To o jeden więcej niż największy krok, więc komputer nigdy nie sięgnie następnej. Cofaj się od { $end } co { $gap } i w każdym ruchu mów jedną z tych liczb.
        [3] Tym razem liczenie zaczyna się od liczby kluczowej, więc naciśnij **Oddaj start** i pozwól zacząć komputerowi. Potem odpowiadaj na każdy krok tak, by oba dawały razem { $gap }. Tak dojdziesz do { $end }.
        [4] Dzielenie jest szybsze niż cofanie się. Podziel { $end } przez { $gap } i na początek powiedz resztę. Jeśli jej nie ma, naciśnij **Oddaj start**. Potem odpowiadaj na każdy krok tak, by oba dawały razem { $gap }.
        [5] Teraz liczba końcowa przegrywa, więc celuj w { $end }, tuż przed nią. Cofaj się stamtąd co { $gap }, by znaleźć liczby kluczowe.
        [6] Odejmij 1 od liczby, która przegrywa, i podziel przez { $gap }. Reszta to pierwsza liczba kluczowa, nawet jeśli to 0. Następne leżą co { $gap }.
        [7] Liczy się tylko odległość. Podziel odległość od startu do { $end } przez { $gap }. Reszta mówi, jak daleko jest pierwsza liczba kluczowa. Następne leżą co { $gap }.
        [8] Poniżej zera też są liczby kluczowe. Cofaj się od { $end } co { $gap } i nie zatrzymuj się na zerze.
        [9] Poniżej zera ostatnia bezpieczna liczba leży dalej od zera niż końcowa: to { $end }. Schodź od niej co { $gap }, by znaleźć liczby kluczowe.
        [10] Każdy krok nadal ma parę: najmniejszy i największy dają razem { $gap }. Cofaj się więc od { $end } co { $gap }, by znaleźć liczby kluczowe.
        [11] Liczba { $low } też wygrywa, bo nie zostawia miejsca na krok. Liczby kluczowe chodzą więc parami: cofaj się co { $gap } i od { $low }, i od { $end }.
        [12] Każda liczba od { $low } do { $end } wygrywa, bo nie zostawia miejsca na krok. Cofaj się od każdej co { $gap }. Liczby kluczowe tworzą grupy i dobra jest każda z grupy.
        [13] Połącz wszystko. Powiedz dowolną liczbę od { $low } do { $end }, a komputer nie będzie miał bezpiecznego ruchu. By znaleźć inne liczby kluczowe, cofaj się od każdej o sumę najmniejszego i największego kroku.
        [14] Zawsze możesz sprawić, by dwa kroki dały 10. Każda liczba kluczowa kończy się więc tą samą cyfrą co { $end }, choćby była bardzo długa.
        [15] Duże kroki nic nie zmieniają. Każda liczba od { $low } do { $end } jest kluczowa, a przy cofaniu się ta sama grupa wraca co { $gap }.
        [16] Tutaj każda suma dzieli się przez { $min }. Znajdź ostatnią, która nie przekracza { $end }. Cofaj się od niej co { $gap }, by znaleźć liczby kluczowe.
        [17] Krok { $max } nigdy nie prowadzi z jednej liczby kluczowej do drugiej, więc go pomiń. Dodaj 1 do drugiego największego kroku i cofaj się o tyle od { $end }, by je znaleźć.
        [18] Te liczby kluczowe leżą nierówno, więc weź kartkę. Zaznacz { $end }. Schodź po jednej liczbie i zaznaczaj każdą, z której żaden krok nie trafia w zaznaczoną. To są liczby kluczowe.
        [19] Schodź od { $end } i zaznaczaj każdą liczbę, z której żaden krok nie trafia w zaznaczoną. Te liczby kluczowe szybko ułożą się we wzór, który możesz powtarzać aż do startu.
        [20] Schodź od { $end } i zaznaczaj każdą liczbę, z której żaden krok nie trafia w zaznaczoną. Pierwsze z tych liczb kluczowych nie pasują do wzoru, więc zobacz go dwa razy, zanim go powtórzysz.
        [21] Liczby kluczowe leżą co 4, licząc wstecz od { $end }. Jeśli krok do następnej jest zabroniony, dodaj połowę tego kroku. Komputer potrzebuje wtedy drugiej połowy, a nie może powtórzyć twojego kroku.
        [22] Zakaz powtarzania przesuwa liczby kluczowe: cofaj się od { $end } o 7, potem o 6, o 7, o 6 i tak dalej. Jeśli nie możesz powiedzieć żadnej, przejdź dokładnie pół drogi do najbliższej. Jeśli i tego nie możesz, przejdź pół drogi do kolejnej.
        [23] Po małym kroku komputer też musi zrobić mały. Liczby kluczowe leżą co 5, licząc wstecz od { $end }. Jeśli nie sięgasz następnej, dodaj tylko 1: komputer też jej nie sięgnie.
        [24] Rozłóż odległość do { $end } na liczby Fibonacciego (1, 2, 3, 5, 8, 13, 21), biorąc zawsze największą możliwą: 17 to 13 + 3 + 1. Dodaj najmniejszą część. Rób tak w każdym ruchu. Jeśli na starcie część jest jedna, naciśnij **Oddaj start**.
        [25] Oddaj komputerowi liczby kluczowe i spraw, by zabrakło mu kart. Naciśnij **Oddaj start**, a potem zawsze dodawaj { $max }. Do każdej liczby kluczowej potrzebuje karty { $min }, a takie są tylko cztery.
       *[26] Tym razem może zabraknąć potrzebnej karty. Zacznij i mów liczby kluczowe: cofaj się od { $end } co { $gap }. Gdy brak potrzebnej karty, weź największą z pozostałych. Wtedy nie ma już też jedynek, więc komputer tego nie wykorzysta.
    }
level-use-key-numbers = Mów liczbę kluczową, kiedy tylko możesz. Jeśli liczenie zaczyna się od takiej, naciśnij **Oddaj start**.
