### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Livello { $level }
level-passed = 🪜 **Livello { $level } superato.**
level-won-ahead = 🪜 **Hai vinto il livello { $level }.** Per salire, vinci il livello { $due }.
ladder-climbed = 🪜 **Hai completato tutta la scalata.**
level-needs-clean-win = Un livello si supera solo vincendo senza aiuto.
level-help-is-practice = Con un indizio o una mossa ritirata, questo tentativo è solo allenamento.
level-title =
    { $level ->
        [1] Primi passi
        [2] Allunga il passo
        [3] Botta e risposta
        [4] La lunga strada
        [5] Non dirlo
        [6] Patata bollente
        [7] Partenza in vantaggio
        [8] Fuori dalla cantina
        [9] Gelo polare
        [10] Niente passettini
        [11] Alle strette
        [12] Scarponi pesanti
        [13] Fritto misto
        [14] Numeri di telefono
        [15] Passi da gigante
        [16] Di sasso in sasso
        [17] Il jolly
        [18] Terreno accidentato
        [19] Il lungo sentiero
        [20] L'anticima
        [21] Senza eco
        [22] La porta chiusa
        [23] Limite di velocità
        [24] Conigli
        [25] Il mazzo
       *[26] La vetta
    }
level-idea =
    { $level ->
        [1] Se dici { $before }, dopo potrai sempre dire { $end }: rispondi a 1 con 2, e a 2 con 1. Continua all'indietro di tre in tre per trovare gli altri **numeri chiave**. Parti dal più piccolo e di' il successivo a ogni turno.
        [2] Ora i numeri chiave vanno di { $gap } in { $gap }. È uno più del passo più grande, così il computer non arriva mai al prossimo. Conta all'indietro da { $end }, di { $gap } in { $gap }, e di' uno di quei numeri a ogni turno.
        [3] Stavolta il conto parte da un numero chiave: premi **Muovi dopo** e fai iniziare il computer. Poi rispondi a ogni passo in modo che i due facciano { $gap }. Così arrivi fino a { $end }.
        [4] Dividere è più rapido che contare all'indietro. Dividi { $end } per { $gap } e inizia dicendo il resto. Se non c'è resto, premi **Muovi dopo**. Poi rispondi a ogni passo in modo che i due facciano { $gap }.
        [5] Ora il numero finale fa perdere, quindi punta a { $end }, subito prima. Conta all'indietro da lì, di { $gap } in { $gap }, per trovare i numeri chiave.
        [6] Togli 1 al numero che fa perdere e dividi per { $gap }. Il resto è il primo numero chiave, anche se è 0. Gli altri seguono di { $gap } in { $gap }.
        [7] Conta solo la distanza. Dividi per { $gap } la distanza dalla partenza a { $end }. Il resto dice quanto dista il primo numero chiave. Gli altri seguono di { $gap } in { $gap }.
        [8] Ci sono numeri chiave anche sotto zero. Conta all'indietro da { $end }, di { $gap } in { $gap }, e continua oltre lo zero.
        [9] Sotto zero, l'ultimo numero sicuro è più lontano da zero del numero finale: è { $end }. Scendi da lì, di { $gap } in { $gap }, per trovare i numeri chiave.
        [10] Ogni passo ha ancora un compagno: il più piccolo e il più grande fanno { $gap }. Conta all'indietro da { $end }, di { $gap } in { $gap }, per trovare i numeri chiave.
        [11] Vince anche { $low }, perché non lascia spazio per un passo. I numeri chiave vanno quindi a coppie: conta all'indietro da { $low } e da { $end }, di { $gap } in { $gap }.
        [12] Ogni numero da { $low } a { $end } vince, perché non lascia spazio per un passo. Conta all'indietro da ciascuno, di { $gap } in { $gap }. I numeri chiave vanno a gruppi, e ne basta uno qualsiasi del gruppo.
        [13] Metti tutto insieme. Di' un numero da { $low } a { $end } e il computer non ha mosse sicure. Per trovare gli altri numeri chiave, togli più volte a ciascuno la somma del passo più piccolo e del più grande.
        [14] Puoi sempre fare in modo che due passi facciano 10. Quindi ogni numero chiave finisce con la stessa cifra di { $end }, per quanto sia lungo.
        [15] I passi grandi non cambiano nulla. Ogni numero da { $low } a { $end } è un numero chiave, e lo stesso gruppo torna ogni { $gap } contando all'indietro.
        [16] Qui ogni totale è un multiplo di { $min }. Trova l'ultimo che non supera { $end }. Conta all'indietro da lì, di { $gap } in { $gap }, per trovare i numeri chiave.
        [17] Il passo da { $max } non porta mai da un numero chiave a un altro, quindi ignoralo. Aggiungi 1 al secondo passo più grande e, partendo da { $end }, torna indietro ogni volta di tanto per trovarli.
        [18] Questi numeri chiave sono irregolari: usa un foglio. Segna { $end }. Scendi di uno in uno e segna ogni numero da cui nessun passo cade su un segno. I segni sono i numeri chiave.
        [19] Scendi da { $end } e segna ogni numero da cui nessun passo cade su un segno. Questi numeri chiave formano presto uno schema, che puoi copiare fino alla partenza.
        [20] Scendi da { $end } e segna ogni numero da cui nessun passo cade su un segno. I primi di questi numeri chiave non seguono lo schema: aspetta di vederlo due volte prima di copiarlo.
        [21] I numeri chiave vanno di 4 in 4, all'indietro da { $end }. Se il passo per il prossimo è vietato, aggiungi la metà di quel passo. Al computer serve allora l'altra metà, ma non può copiarti.
        [22] Il divieto di copiare sposta i numeri chiave: da { $end } togli 7, poi 6, poi 7, poi 6 e così via. Se non puoi dirne uno, fai esattamente metà strada verso il prossimo. Se non puoi fare neanche questo, fai metà strada verso quello dopo.
        [23] Un passo piccolo tiene piccolo quello del computer. I numeri chiave vanno di 5 in 5, all'indietro da { $end }. Se non arrivi al prossimo, aggiungi solo 1: non ci arriva neanche il computer.
        [24] Spezza la distanza fino a { $end } in numeri di Fibonacci (1, 2, 3, 5, 8, 13, 21), sempre il più grande che ci sta: 17 è 13 + 3 + 1. Aggiungi la parte più piccola. Fallo a ogni turno. Se all'inizio c'è una sola parte, premi **Muovi dopo**.
        [25] Lascia i numeri chiave al computer e fagli finire le carte. Premi **Muovi dopo**, poi aggiungi sempre { $max }. Gli serve un { $min } per ogni numero chiave, e ce ne sono solo quattro.
       *[26] Stavolta la carta che ti serve può finire. Inizia tu e di' i numeri chiave: conta all'indietro da { $end }, di { $gap } in { $gap }. Quando manca la carta che ti serve, usa la più grande rimasta. A quel punto sono finiti anche gli 1, quindi il computer non può approfittarne.
    }
level-use-key-numbers = Di' un numero chiave ogni volta che puoi. Se il conto parte da uno di essi, premi **Muovi dopo**.
