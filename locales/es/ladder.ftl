### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Nivel { $level }
level-passed = 🪜 **Nivel { $level } superado.**
level-won-ahead = 🪜 **Has ganado el nivel { $level }.** Para subir, gana el nivel { $due }.
ladder-climbed = 🪜 **Subiste toda la escalera.**
level-needs-clean-win = Un nivel solo se supera ganando sin ayuda.
level-title =
    { $level ->
        [1] Primeros pasos
        [2] Una zancada más larga
        [3] Dar y recibir
        [4] El largo camino
        [5] No lo digas
        [6] ¡Que quema!
        [7] Con ventaja
        [8] Salir del sótano
        [9] Congelados
        [10] Nada de pasitos
        [11] En aprietos
        [12] Botas pesadas
        [13] De todo un poco
        [14] Números de teléfono
        [15] Pasos de gigante
        [16] De piedra en piedra
        [17] El comodín
        [18] Terreno difícil
        [19] La gran travesía
        [20] La falsa cumbre
        [21] Sin eco
        [22] La puerta cerrada
        [23] Límite de velocidad
        [24] Conejos
        [25] La baraja
       *[26] La cumbre
    }
level-idea =
    { $level ->
        [1] Cuenta hacia atrás de tres en tres desde el número final: esos son los números clave, y quien dice uno siempre puede decir el siguiente.
        [2] El intervalo entre números clave es uno más que el paso máximo, así que tu rival nunca puede cruzarlo en una jugada.
        [3] Tras decir un número clave, responde a cada paso de modo que los dos sumen el intervalo entre números clave.
        [4] Divide el número final por el intervalo entre números clave y abre con el resto, o cede el turno si no hay resto.
        [5] Para evitar un número, juega para caer justo en el anterior.
        [6] Evitar un número baja en uno todos los números clave, así que cede el turno cuando al dividir por el intervalo el resto sea uno.
        [7] Empiece donde empiece la cuenta, solo importa la distancia hasta el final.
        [8] El cero es un número como cualquier otro: la distancia hasta el final es el tramo bajo cero más el tramo sobre cero.
        [9] Bajo cero, el último número seguro sigue siendo uno menos que el número final, y por eso queda más lejos del cero.
        [10] Los números clave se repiten con un intervalo igual al paso mínimo más el máximo, porque siempre puedes hacer que dos pasos sumen eso.
        [11] No hace falta caer en el número final: dejar menos espacio que el paso mínimo también gana.
        [12] Los números clave vienen en bloques tan largos como el paso mínimo, y sirve cualquier número del bloque.
        [13] Con cualquier rango de pasos, divide la distancia hasta el último número seguro por el intervalo, y cede el turno si el resto es menor que el paso mínimo.
        [14] Cuando el intervalo es diez, todos los números clave terminan en la misma cifra, por largos que sean.
        [15] Los pasos grandes no piden nada nuevo: una división por el intervalo te sigue diciendo quién gana.
        [16] Cuando los pasos tienen un factor común, cuenta en unidades de ese factor e ignora lo que sobre.
        [17] Un paso extra no cambia nada si nunca lleva de un número clave a otro.
        [18] Los números clave no siempre están a la misma distancia: retrocede desde el final y marca cada número desde el que ningún paso lleve a uno marcado.
        [19] Cuando las marcas se repiten en un tramo tan largo como el paso máximo, se repiten hasta el principio.
        [20] Un patrón puede no aparecer hasta cierta distancia del final, así que comprueba que se repite antes de confiar en él.
        [22] Ve hacia atrás desde el final y anota junto a cada total los pasos que ganan desde él. Si no hay ninguno, di ese total. Si solo hay uno, llega a él con ese mismo paso.
       *[26] Un mismo total puede ganar o perder según las cartas que queden, así que comprueba antes de empezar que hay cartas para todo tu plan.
    }
