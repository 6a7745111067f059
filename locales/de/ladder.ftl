### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Level { $level }
level-passed = 🪜 **Level { $level } geschafft.**
level-won-ahead = 🪜 **Level { $level } gewonnen.** Um aufzusteigen, gewinne Level { $due }.
ladder-climbed = 🪜 **Du hast die ganze Leiter erklommen.**
level-needs-clean-win = Ein Level schaffst du nur mit einem Sieg ohne Hilfe.
level-help-is-practice = Mit Tipp oder „Zurück“ ist dieser Versuch nur Übung.
level-title =
    { $level ->
        [1] Erste Schritte
        [2] Weiter ausholen
        [3] Geben und Nehmen
        [4] Der lange Weg
        [5] Sag's nicht
        [6] Heiße Kartoffel
        [7] Mit Vorsprung
        [8] Raus aus dem Keller
        [9] Tiefgekühlt
        [10] Schleichen verboten
        [11] Enge Kiste
        [12] Schwere Stiefel
        [13] Bunte Tüte
        [14] Telefonnummern
        [15] Riesenschritte
        [16] Trittsteine
        [17] Der Joker
        [18] Holpriges Gelände
        [19] Der lange Aufstieg
        [20] Der Vorgipfel
        [21] Kein Echo
        [22] Die versperrte Tür
        [23] Das Tempolimit
        [24] Kaninchen
        [25] Der Kartenstapel
       *[26] Der Gipfel
    }
level-idea =
    { $level ->
        [1] Sagst du { $before }, kannst du danach immer { $end } sagen: Antworte auf 1 mit 2 und auf 2 mit 1. Zähl in Dreierschritten weiter zurück, um die anderen **Schlüsselzahlen** zu finden. Beginne mit der kleinsten und sag in jedem Zug die nächste.
        [2] Die Schlüsselzahlen haben jetzt den Abstand { $gap }. Das ist eins mehr als der größte Schritt, also erreicht der Computer die nächste nie. Zähl von { $end } immer { $gap } zurück und sag in jedem Zug eine dieser Zahlen.
        [3] Diesmal ist schon die Startzahl eine Schlüsselzahl. Drück also **Bot beginnt** und lass den Computer anfangen. Antworte dann auf jeden Schritt so, dass beide zusammen { $gap } ergeben. So kommst du bis zur { $end }.
        [4] Teilen geht schneller als Zurückzählen. Teile { $end } durch { $gap } und sag zuerst den Rest. Bleibt keiner, drück **Bot beginnt**. Antworte dann auf jeden Schritt so, dass beide zusammen { $gap } ergeben.
        [5] Jetzt verliert die Endzahl, also ziele auf { $end }, direkt davor. Zähl von dort immer { $gap } zurück, um die Schlüsselzahlen zu finden.
        [6] Zieh 1 von der Zahl ab, die verliert, und teile durch { $gap }. Der Rest ist die erste Schlüsselzahl, auch wenn er 0 ist. Die anderen folgen im Abstand von { $gap }.
        [7] Nur die Entfernung zählt. Teile die Entfernung vom Start bis { $end } durch { $gap }. Der Rest sagt, wie weit die erste Schlüsselzahl weg ist. Die anderen folgen im Abstand von { $gap }.
        [8] Auch unter null gibt es Schlüsselzahlen. Zähl von { $end } immer { $gap } zurück und mach unter null weiter.
        [9] Unter null liegt die letzte sichere Zahl weiter von null weg als die Zahl, die verliert: Es ist { $end }. Zähl von dort immer { $gap } abwärts, um die Schlüsselzahlen zu finden.
        [10] Jeder Schritt hat weiter einen Partner: Der kleinste und der größte ergeben zusammen { $gap }. Zähl also von { $end } immer { $gap } zurück, um die Schlüsselzahlen zu finden.
        [11] Auch { $low } gewinnt, denn danach passt kein Schritt mehr. Schlüsselzahlen kommen also zu zweit: Zähl von { $low } und von { $end } immer { $gap } zurück.
        [12] Jede Zahl von { $low } bis { $end } gewinnt, denn danach passt kein Schritt mehr. Zähl von jeder immer { $gap } zurück. Schlüsselzahlen kommen in Gruppen, und jede aus der Gruppe ist recht.
        [13] Jetzt alles zusammen. Sag eine Zahl von { $low } bis { $end }, dann hat der Computer keinen sicheren Zug. Die anderen Schlüsselzahlen findest du, wenn du von jeder immer um den kleinsten plus den größten Schritt zurückzählst.
        [14] Du kannst immer dafür sorgen, dass zwei Schritte 10 ergeben. Also endet jede Schlüsselzahl auf dieselbe Ziffer wie { $end }, egal wie lang sie ist.
        [15] Große Schritte ändern nichts. Jede Zahl von { $low } bis { $end } ist eine Schlüsselzahl, und beim Zurückzählen kommt dieselbe Gruppe alle { $gap } wieder.
        [16] Hier gehört jede Summe zur { $min }er-Reihe. Such die letzte, die nicht über { $end } liegt. Zähl von ihr immer { $gap } zurück, um die Schlüsselzahlen zu finden.
        [17] Der Schritt { $max } führt nie von einer Schlüsselzahl zur anderen, also lass ihn weg. Nimm den zweitgrößten Schritt plus 1 und zähl von { $end } immer so viel zurück, um sie zu finden.
        [18] Diese Schlüsselzahlen liegen ungleichmäßig, also nimm Papier. Markiere { $end }. Geh Zahl für Zahl abwärts und markiere jede, von der kein Schritt auf eine markierte führt. Das sind die Schlüsselzahlen.
        [19] Geh von { $end } abwärts und markiere jede Zahl, von der kein Schritt auf eine markierte führt. Diese Schlüsselzahlen bilden bald ein Muster, das du bis zum Start fortsetzen kannst.
        [20] Geh von { $end } abwärts und markiere jede Zahl, von der kein Schritt auf eine markierte führt. Die ersten dieser Schlüsselzahlen passen nicht ins Muster. Setz es erst fort, wenn du es zweimal gesehen hast.
        [21] Die Schlüsselzahlen findest du, wenn du von { $end } immer 4 zurückzählst. Ist der Schritt zur nächsten verboten, addiere die Hälfte davon. Der Computer braucht dann die andere Hälfte und darf dich nicht nachahmen.
        [22] Das Nachahmverbot verschiebt die Schlüsselzahlen: Zähl von { $end } um 7 zurück, dann um 6, um 7, um 6 und so weiter. Kannst du keine sagen, geh genau den halben Weg zur nächsten. Geht auch das nicht, dann den halben Weg zur übernächsten.
        [23] Ein kleiner Schritt hält auch den des Computers klein. Zähl von { $end } immer 5 zurück: Das sind die Schlüsselzahlen. Erreichst du die nächste nicht, addiere nur 1. Dann erreicht der Computer sie auch nicht.
        [24] Zerlege die Entfernung bis { $end } in Fibonacci-Zahlen (1, 2, 3, 5, 8, 13, 21), immer die größte, die passt: 17 ist 13 + 3 + 1. Addiere den kleinsten Teil. Mach das in jedem Zug. Gibt es am Start nur einen Teil, drück **Bot beginnt**.
        [25] Lass dem Computer die Schlüsselzahlen, bis ihm die Karten ausgehen. Drück **Bot beginnt** und addiere dann jedes Mal { $max }. Er braucht für jede Schlüsselzahl eine { $min }, und davon gibt es nur vier.
       *[26] Diesmal kann die Karte ausgehen, die du brauchst. Fang an und sag die Schlüsselzahlen: Zähl von { $end } immer { $gap } zurück. Fehlt die Karte, die du brauchst, nimm die größte, die noch da ist. Dann sind auch die Einsen weg, also kann der Computer nicht übernehmen.
    }
level-use-key-numbers = Sag eine Schlüsselzahl, wann immer du kannst. Ist die Startzahl selbst eine, drück **Bot beginnt**.
