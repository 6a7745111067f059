### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Poziom { $level }
level-passed = 🪜 **Poziom { $level } zaliczony.**
level-won-ahead = 🪜 **Poziom { $level } wygrany.** Aby awansować, wygraj poziom { $due }.
ladder-climbed = 🪜 **Cała drabina za tobą.**
level-needs-clean-win = Poziom zalicza tylko wygrana bez pomocy.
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
        [1] Licz wstecz od liczby końcowej co trzy: to liczby kluczowe, a kto powie jedną, zawsze może powiedzieć następną.
        [2] Odstęp między liczbami kluczowymi jest o jeden większy od największego kroku, więc rywal nigdy nie pokona go jednym ruchem.
        [3] Gdy powiesz liczbę kluczową, odpowiadaj na każdy krok tak, by oba dawały razem odstęp między liczbami kluczowymi.
        [4] Podziel liczbę końcową przez odstęp między liczbami kluczowymi i zacznij od reszty, a jeśli jej nie ma, oddaj start.
        [5] Aby uniknąć liczby, graj tak, by trafić w tę tuż przed nią.
        [6] Unikanie liczby obniża każdą liczbę kluczową o jeden, więc oddaj start, gdy dzielenie przez odstęp daje resztę jeden.
        [7] Gdziekolwiek zaczyna się liczenie, ważna jest tylko odległość do końca.
        [8] Zero to liczba jak każda inna: odległość do końca to część poniżej zera plus część powyżej.
        [9] Poniżej zera ostatnia bezpieczna liczba nadal jest o jeden mniejsza od końcowej, czyli leży dalej od zera.
        [10] Liczby kluczowe powtarzają się w odstępie równym sumie najmniejszego i największego kroku, bo zawsze możesz sprawić, że dwa kroki dadzą razem właśnie tyle.
        [11] Nie musisz trafić w liczbę końcową: wygrywasz też, zostawiając mniej miejsca niż najmniejszy krok.
        [12] Liczby kluczowe tworzą ciągi o długości najmniejszego kroku i każda liczba z ciągu jest dobra.
        [13] Przy dowolnym zakresie kroków podziel odległość do ostatniej bezpiecznej liczby przez odstęp i oddaj start, jeśli reszta jest mniejsza od najmniejszego kroku.
        [14] Gdy odstęp wynosi dziesięć, wszystkie liczby kluczowe kończą się tą samą cyfrą, choćby były bardzo długie.
        [15] Duże kroki to nic nowego: jedno dzielenie przez odstęp nadal mówi, kto wygrywa.
        [16] Gdy kroki mają wspólny dzielnik, licz w jednostkach tego dzielnika i pomiń resztę.
        [17] Dodatkowy krok niczego nie zmienia, jeśli nigdy nie prowadzi z jednej liczby kluczowej na inną.
        [18] Liczby kluczowe nie muszą leżeć w równych odstępach: idź od końca i zaznaczaj każdą liczbę, z której żaden krok nie prowadzi do zaznaczonej.
        [19] Gdy zaznaczenia powtórzą się na długości największego kroku, powtarzają się już aż do początku.
        [20] Wzór może się ustalić dopiero w pewnej odległości od końca, więc zanim mu zaufasz, sprawdź, czy się powtarza.
        [22] Idź od końca i przy każdej sumie zapisz kroki, które z niej wygrywają. Jeśli nie ma żadnego, powiedz ją. Jeśli jest jeden, dojdź do niej właśnie tym krokiem.
       *[26] Ta sama suma może wygrywać lub przegrywać zależnie od pozostałych kart, więc przed startem sprawdź, czy wystarczy ich na cały plan.
    }
