### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Nivel { $level }
level-passed = 🪜 **Nivel { $level } superado.**
level-won-ahead = 🪜 **Has ganado el nivel { $level }.** Para subir, gana el nivel { $due }.
ladder-climbed = 🪜 **Subiste toda la escalera.**
level-needs-clean-win = Un nivel solo se supera ganando sin ayuda.
level-help-is-practice = Con una pista o al deshacer, este intento es solo de práctica.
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
        [1] Si dices { $before }, después siempre podrás decir { $end }: responde al 1 con 2, y al 2 con 1. Sigue contando hacia atrás de tres en tres para hallar los otros **números clave**. Empieza por el menor y di el siguiente en cada turno.
        [2] Ahora los números clave van de { $gap } en { $gap }. Es uno más que el paso mayor, así que la máquina nunca llega al siguiente. Cuenta hacia atrás desde { $end }, de { $gap } en { $gap }, y di uno de esos números en cada turno.
        [3] Esta vez la cuenta empieza en un número clave: pulsa **Ceder turno** y deja que empiece la máquina. Luego responde a cada paso de modo que los dos sumen { $gap }. Así llegarás hasta { $end }.
        [4] Dividir es más rápido que contar hacia atrás. Divide { $end } entre { $gap } y empieza diciendo el resto. Si no hay resto, pulsa **Ceder turno**. Luego responde a cada paso de modo que los dos sumen { $gap }.
        [5] Ahora el número final pierde, así que apunta a { $end }, justo antes. Cuenta hacia atrás desde ahí, de { $gap } en { $gap }, para hallar los números clave.
        [6] Resta 1 al número que pierde y divide entre { $gap }. El resto es el primer número clave, aunque sea 0. Los demás siguen de { $gap } en { $gap }.
        [7] Solo importa la distancia. Divide entre { $gap } la distancia del inicio a { $end }. El resto dice a cuánto está el primer número clave. Los demás siguen de { $gap } en { $gap }.
        [8] También hay números clave bajo cero. Cuenta hacia atrás desde { $end }, de { $gap } en { $gap }, y sigue más allá del cero.
        [9] Bajo cero, el último número seguro está más lejos del cero que el número final: es { $end }. Baja desde ahí, de { $gap } en { $gap }, para hallar los números clave.
        [10] Cada paso sigue teniendo pareja: el menor y el mayor suman { $gap }. Cuenta hacia atrás desde { $end }, de { $gap } en { $gap }, para hallar los números clave.
        [11] Decir { $low } también gana, porque ya no cabe ningún paso. Los números clave van en parejas: cuenta hacia atrás desde { $low } y desde { $end }, de { $gap } en { $gap }.
        [12] Cualquier número de { $low } a { $end } gana, porque ya no cabe ningún paso. Cuenta hacia atrás desde cada uno, de { $gap } en { $gap }. Los números clave van en grupos, y vale cualquiera del grupo.
        [13] Júntalo todo. Di cualquier número de { $low } a { $end } y la máquina no tendrá jugada segura. Para hallar los otros números clave, resta a cada uno, una y otra vez, la suma del paso menor y el mayor.
        [14] Siempre puedes hacer que dos pasos sumen 10. Por eso todo número clave acaba en la misma cifra que { $end }, por largo que sea.
        [15] Los pasos grandes no cambian nada. Todo número de { $low } a { $end } es clave, y el mismo grupo se repite cada { $gap } al contar hacia atrás.
        [16] Aquí todos los totales están en la tabla del { $min }. Busca el último que no pase de { $end }. Cuenta hacia atrás desde él, de { $gap } en { $gap }, para hallar los números clave.
        [17] El paso de { $max } nunca lleva de un número clave a otro, así que olvídalo. Suma 1 al segundo paso más grande y resta eso a { $end } una y otra vez para hallarlos.
        [18] Estos números clave son irregulares, así que usa papel. Marca el { $end }. Baja de uno en uno y marca cada número desde el que ningún paso cae en una marca. Las marcas son los números clave.
        [19] Baja desde { $end } y marca cada número desde el que ningún paso cae en una marca. Estos números clave pronto forman un patrón, que puedes copiar hasta el inicio.
        [20] Baja desde { $end } y marca cada número desde el que ningún paso cae en una marca. Los primeros de estos números clave no siguen el patrón: espera a verlo dos veces antes de copiarlo.
        [21] Los números clave van de 4 en 4, hacia atrás desde { $end }. Si el paso al siguiente está prohibido, suma la mitad de ese paso. La máquina necesitará la otra mitad, y no puede copiarte.
        [22] La prohibición de copiar mueve los números clave: desde { $end }, resta 7, luego 6, luego 7, luego 6, y así. Si no puedes decir ninguno, avanza justo la mitad del camino al siguiente. Si tampoco puedes, la mitad del camino al de después.
        [23] Un paso pequeño obliga a la máquina a dar otro pequeño. Los números clave van de 5 en 5, hacia atrás desde { $end }. Si no llegas al siguiente, suma solo 1: la máquina tampoco llegará.
        [24] Parte la distancia hasta { $end } en números de Fibonacci (1, 2, 3, 5, 8, 13, 21), siempre el mayor que quepa: 17 es 13 + 3 + 1. Suma la parte menor. Hazlo en cada turno. Si al inicio solo hay una parte, pulsa **Ceder turno**.
        [25] Deja a la máquina los números clave y haz que se quede sin cartas. Pulsa **Ceder turno** y suma siempre { $max }. Necesita un { $min } para cada número clave, y solo hay cuatro.
       *[26] Esta vez puede agotarse la carta que necesitas. Empieza tú y di los números clave: cuenta hacia atrás desde { $end }, de { $gap } en { $gap }. Cuando falte la carta que necesitas, usa la mayor que quede. Para entonces tampoco quedan unos, así que la máquina no puede aprovecharlo.
    }
level-use-key-numbers = Di un número clave siempre que puedas. Si la cuenta empieza en uno de ellos, pulsa **Ceder turno**.
