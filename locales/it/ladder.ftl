### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Livello { $level }
level-passed = 🪜 **Livello { $level } superato.**
level-won-ahead = 🪜 **Hai vinto il livello { $level }.** Per salire, vinci il livello { $due }.
ladder-climbed = 🪜 **Hai completato tutta la scalata.**
level-needs-clean-win = Un livello si supera solo vincendo senza aiuto.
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
        [1] Conta all'indietro dal numero finale, di tre in tre: quelli sono i numeri chiave, e chi ne dice uno può sempre dire il successivo.
        [2] L'intervallo tra i numeri chiave è il passo massimo più uno, quindi l'avversario non può mai coprirlo in una mossa.
        [3] Dopo aver detto un numero chiave, rispondi a ogni passo in modo che la somma dei due sia l'intervallo tra i numeri chiave.
        [4] Dividi il numero finale per l'intervallo tra i numeri chiave e apri con il resto, oppure muovi dopo se non c'è resto.
        [5] Per evitare un numero, punta a centrare quello subito prima.
        [6] Evitare un numero abbassa di uno ogni numero chiave, quindi muovi dopo quando la divisione per l'intervallo dà resto uno.
        [7] Da qualunque numero si parta, conta solo la distanza dalla fine.
        [8] Lo zero è un numero come gli altri: la distanza dalla fine è la parte sotto lo zero più quella sopra.
        [9] Sotto lo zero, l'ultimo numero sicuro è ancora il numero finale meno uno, e quindi è più lontano dallo zero.
        [10] I numeri chiave si ripetono a un intervallo pari al passo minimo più il massimo, perché puoi sempre portare a quel valore la somma di due passi.
        [11] Non serve centrare il numero finale: vinci anche lasciando meno spazio del passo minimo.
        [12] I numeri chiave arrivano a blocchi lunghi quanto il passo minimo, e va bene qualsiasi numero del blocco.
        [13] Per qualsiasi gamma di passi, dividi per l'intervallo la distanza dall'ultimo numero sicuro, e muovi dopo se il resto è minore del passo minimo.
        [14] Quando l'intervallo è dieci, tutti i numeri chiave finiscono con la stessa cifra, per quanto siano lunghi.
        [15] Con i passi grandi non serve nulla di nuovo: una divisione per l'intervallo ti dice ancora chi vince.
        [16] Quando i passi hanno un fattore comune, conta in unità di quel fattore e ignora ciò che avanza.
        [17] Consentire un passo in più non cambia nulla se non porta mai da un numero chiave a un altro.
        [18] I numeri chiave non sono per forza equidistanti: parti dalla fine e segna ogni numero da cui nessun passo porta a uno già segnato.
        [19] Quando i segni si ripetono per un tratto lungo quanto il passo massimo, si ripetono fino alla partenza.
        [20] A volte lo schema compare solo a una certa distanza dalla fine, quindi controlla che si ripeta prima di fidarti.
        [22] Parti dalla fine e annota accanto a ogni totale i passi che vincono da lì. Se non ce n'è nessuno, di' quel totale. Se ce n'è uno solo, arrivaci proprio con quel passo.
       *[26] Lo stesso totale può vincere o perdere a seconda delle carte rimaste, quindi prima di iniziare controlla che bastino per tutto il tuo piano.
    }
