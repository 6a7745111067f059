### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Nível { $level }
level-passed = 🪜 **Nível { $level } concluído.**
level-won-ahead = 🪜 **Você venceu o nível { $level }.** Para subir, vença o nível { $due }.
ladder-climbed = 🪜 **Você subiu a escada inteira.**
level-needs-clean-win = Só uma vitória sem ajuda conclui um nível.
level-help-is-practice = Com uma dica ou ao desfazer, esta tentativa vira só treino.
level-title =
    { $level ->
        [1] Primeiros Passos
        [2] Passada Mais Larga
        [3] Toma Lá, Dá Cá
        [4] A Longa Estrada
        [5] Boca Fechada
        [6] Batata Quente
        [7] Saindo na Frente
        [8] Saindo do Porão
        [9] Frio de Rachar
        [10] Nada de Passinhos
        [11] No Aperto
        [12] Botas Pesadas
        [13] De Tudo um Pouco
        [14] Números de Telefone
        [15] Passos de Gigante
        [16] O Caminho das Pedras
        [17] O Curinga
        [18] Terreno Acidentado
        [19] A Longa Trilha
        [20] O Falso Topo
        [21] Sem Eco
        [22] A Porta Fechada
        [23] Limite de Velocidade
        [24] Coelhos
        [25] O Baralho
       *[26] O Topo
    }
level-idea =
    { $level ->
        [1] Se você disser { $before }, sempre poderá dizer { $end } depois: responda a 1 com 2, e a 2 com 1. Continue voltando de três em três para achar os outros **números-chave**. Comece pelo menor e diga o próximo a cada vez.
        [2] Agora os números-chave vão de { $gap } em { $gap }. É um a mais que o maior passo, então o computador nunca alcança o próximo. Volte a partir de { $end }, de { $gap } em { $gap }, e diga um desses números a cada vez.
        [3] Desta vez a contagem começa em um número-chave: aperte **Jogar em 2º** e deixe o computador começar. Depois responda a cada passo para que os dois somem { $gap }. Assim você chega até { $end }.
        [4] Dividir é mais rápido que contar para trás. Divida { $end } por { $gap } e comece dizendo o resto. Se não houver resto, aperte **Jogar em 2º**. Depois responda a cada passo para que os dois somem { $gap }.
        [5] Agora o número final perde, então mire em { $end }, logo antes dele. Volte a partir daí, de { $gap } em { $gap }, para achar os números-chave.
        [6] Tire 1 do número que perde e divida por { $gap }. O resto é o primeiro número-chave, mesmo que seja 0. Os outros seguem de { $gap } em { $gap }.
        [7] Só a distância importa. Divida por { $gap } a distância do início até { $end }. O resto diz quanto falta para o primeiro número-chave. Os outros seguem de { $gap } em { $gap }.
        [8] Também há números-chave abaixo de zero. Volte a partir de { $end }, de { $gap } em { $gap }, e continue depois do zero.
        [9] Abaixo de zero, o último número seguro fica mais longe do zero que o número final: é { $end }. Desça a partir daí, de { $gap } em { $gap }, para achar os números-chave.
        [10] Todo passo ainda tem um par: o menor e o maior somam { $gap }. Então volte a partir de { $end }, de { $gap } em { $gap }, para achar os números-chave.
        [11] Dizer { $low } também vence, pois não sobra espaço para um passo. Os números-chave vêm em duplas: volte a partir de { $low } e de { $end }, de { $gap } em { $gap }.
        [12] Qualquer número de { $low } a { $end } vence, pois não sobra espaço para um passo. Volte a partir de cada um, de { $gap } em { $gap }. Os números-chave vêm em grupos, e qualquer um do grupo serve.
        [13] Junte tudo. Diga qualquer número de { $low } a { $end } e o computador fica sem jogada segura. Para achar os outros números-chave, vá tirando de cada um a soma do menor passo com o maior.
        [14] Você sempre pode fazer dois passos somarem 10. Então todo número-chave termina no mesmo algarismo que { $end }, por maior que seja.
        [15] Passos grandes não mudam nada. Todo número de { $low } a { $end } é um número-chave, e o mesmo grupo se repete a cada { $gap } quando você volta.
        [16] Aqui todo total está na tabuada do { $min }. Ache o último que não passa de { $end }. Volte a partir dele, de { $gap } em { $gap }, para achar os números-chave.
        [17] O passo de { $max } nunca leva de um número-chave a outro, então ignore-o. Some 1 ao segundo maior passo e vá tirando isso de { $end } para achá-los.
        [18] Estes números-chave são irregulares, então use papel. Marque { $end }. Desça de um em um e marque cada número do qual nenhum passo cai numa marca. As marcas são os números-chave.
        [19] Desça a partir de { $end } e marque cada número do qual nenhum passo cai numa marca. Esses números-chave logo formam um padrão, que você pode copiar até o início.
        [20] Desça a partir de { $end } e marque cada número do qual nenhum passo cai numa marca. Os primeiros desses números-chave fogem do padrão: espere vê-lo duas vezes antes de copiar.
        [21] Os números-chave vão de 4 em 4, voltando a partir de { $end }. Se o passo até o próximo for proibido, some metade desse passo. O computador vai precisar da outra metade, e não pode copiar você.
        [22] A proibição de copiar muda os números-chave: a partir de { $end }, volte 7, depois 6, depois 7, depois 6, e assim por diante. Se não puder dizer nenhum, ande exatamente metade do caminho até o próximo. Se também não puder, ande metade do caminho até o que vem depois dele.
        [23] Um passo pequeno mantém pequeno o do computador. Os números-chave vão de 5 em 5, voltando a partir de { $end }. Se não alcançar o próximo, some só 1: o computador também não alcança.
        [24] Separe a distância até { $end } em números de Fibonacci (1, 2, 3, 5, 8, 13, 21), sempre o maior que couber: 17 é 13 + 3 + 1. Some a menor parte. Faça isso a cada vez. Se no início houver só uma parte, aperte **Jogar em 2º**.
        [25] Deixe os números-chave com o computador e acabe com as cartas dele. Aperte **Jogar em 2º** e some sempre { $max }. Ele precisa de um { $min } para cada número-chave, e só há quatro.
       *[26] Desta vez a carta de que você precisa pode acabar. Comece e diga os números-chave: volte a partir de { $end }, de { $gap } em { $gap }. Quando faltar a carta de que precisa, use a maior que restar. A essa altura as cartas de 1 também acabaram, então o computador não pode aproveitar.
    }
level-use-key-numbers = Diga um número-chave sempre que puder. Se a contagem começar em um deles, aperte **Jogar em 2º**.
