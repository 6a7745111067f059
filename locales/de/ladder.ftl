### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Level { $level }
level-passed = 🪜 **Level { $level } geschafft.**
level-won-ahead = 🪜 **Level { $level } gewonnen.** Um aufzusteigen, gewinne Level { $due }.
ladder-climbed = 🪜 **Du hast die ganze Leiter erklommen.**
level-needs-clean-win = Ein Level schaffst du nur mit einem Sieg ohne Hilfe.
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
        [1] Zähl von der Endzahl in Dreierschritten rückwärts: Das sind die Schlüsselzahlen, und wer eine sagt, kann immer auch die nächste sagen.
        [2] Der Abstand der Schlüsselzahlen ist um eins größer als der größte Schritt, also schafft dein Gegner ihn nie in einem Zug.
        [3] Hast du eine Schlüsselzahl gesagt, kontere jeden Schritt so, dass beide zusammen den Abstand der Schlüsselzahlen ergeben.
        [4] Teile die Endzahl durch den Abstand der Schlüsselzahlen und eröffne mit dem Rest. Bleibt keiner, lass den Gegner beginnen.
        [5] Um eine Zahl zu vermeiden, ziele auf die Zahl direkt davor.
        [6] Beim Vermeiden rutscht jede Schlüsselzahl um eins nach unten. Lass also den Gegner beginnen, wenn beim Teilen durch den Abstand der Rest eins bleibt.
        [7] Egal wo das Zählen beginnt, es kommt nur auf die Entfernung zum Ende an.
        [8] Null ist eine Zahl wie jede andere: Die Entfernung zum Ende ist der Teil unter null plus der Teil darüber.
        [9] Auch unter null ist die letzte sichere Zahl um eins kleiner als die Endzahl, liegt also weiter von null entfernt.
        [10] Schlüsselzahlen wiederholen sich im Abstand von kleinstem plus größtem Schritt, denn auf diesen Wert kannst du jeden Schritt ergänzen.
        [11] Du musst die Endzahl nicht treffen: Du gewinnst auch, wenn du weniger Platz lässt, als der kleinste Schritt braucht.
        [12] Schlüsselzahlen kommen in Blöcken, die so lang sind wie der kleinste Schritt, und jede Zahl im Block taugt.
        [13] Für jeden Schrittbereich gilt: Teile die Entfernung zur letzten sicheren Zahl durch den Abstand, und lass den Gegner beginnen, wenn der Rest kleiner ist als der kleinste Schritt.
        [14] Ist der Abstand zehn, enden alle Schlüsselzahlen auf dieselbe Ziffer, egal wie lang sie sind.
        [15] Große Schritte brauchen nichts Neues: Eine Division durch den Abstand verrät weiterhin, wer gewinnt.
        [16] Haben die Schritte einen gemeinsamen Teiler, zähl in Einheiten dieses Teilers und ignoriere den Rest.
        [17] Ein zusätzlicher Schritt ändert nichts, wenn er nie von einer Schlüsselzahl zu einer anderen führt.
        [18] Schlüsselzahlen müssen nicht gleichmäßig verteilt sein: Geh vom Ende rückwärts und markiere jede Zahl, von der kein Schritt zu einer markierten führt.
        [19] Wiederholen sich die Markierungen über die Länge des größten Schritts, dann wiederholen sie sich bis zurück zum Start.
        [20] Manchmal setzt ein Muster erst in einiger Entfernung vom Ende ein. Prüfe also, ob es sich wiederholt, bevor du ihm traust.
        [22] Geh vom Ende aus rückwärts und notiere zu jeder Summe die Schritte, die dort gewinnen. Gibt es keinen, sag sie. Gibt es nur einen, erreiche sie mit genau diesem Schritt.
       *[26] Dieselbe Summe kann gewinnen oder verlieren, je nach den übrigen Karten. Prüfe also vor dem ersten Zug, ob die Karten für deinen ganzen Plan reichen.
    }
