### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Nível { $level }
level-passed = 🪜 **Nível { $level } concluído.**
level-won-ahead = 🪜 **Você venceu o nível { $level }.** Para subir, vença o nível { $due }.
ladder-climbed = 🪜 **Você subiu a escada inteira.**
level-needs-clean-win = Só uma vitória sem ajuda conclui um nível.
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
        [1] Conte de três em três, para trás, a partir do número final: esses são os números-chave, e quem diz um sempre pode dizer o seguinte.
        [2] O intervalo entre números-chave é o maior passo mais um, então o rival nunca consegue cruzá-lo em uma jogada.
        [3] Depois de dizer um número-chave, responda a cada passo de modo que os dois somem o intervalo entre números-chave.
        [4] Divida o número final pelo intervalo entre números-chave e abra com o resto, ou jogue em segundo se não houver resto.
        [5] Para evitar um número, jogue para cravar o que vem logo antes dele.
        [6] Evitar um número baixa todos os números-chave em um, então jogue em segundo quando a divisão pelo intervalo der resto um.
        [7] Seja qual for o número inicial, só importa a distância até o fim.
        [8] Zero é um número como outro qualquer: a distância até o fim é a parte abaixo de zero mais a parte acima.
        [9] Abaixo de zero, o último número seguro continua sendo o número final menos um, e por isso fica mais longe do zero.
        [10] Os números-chave se repetem a um intervalo igual ao menor passo mais o maior, porque você sempre pode fazer dois passos somarem isso.
        [11] Não é preciso cravar o número final: deixar menos espaço que o menor passo também vence.
        [12] Os números-chave vêm em blocos do tamanho do menor passo, e qualquer número do bloco serve.
        [13] Para qualquer faixa de passos, divida a distância até o último número seguro pelo intervalo, e jogue em segundo se o resto for menor que o menor passo.
        [14] Quando o intervalo é dez, todos os números-chave terminam no mesmo algarismo, por mais longos que sejam.
        [15] Passos grandes não pedem nada de novo: uma divisão pelo intervalo ainda diz quem vence.
        [16] Quando os passos têm um fator comum, conte em unidades desse fator e ignore o que sobrar.
        [17] Um passo extra não muda nada se nunca leva de um número-chave a outro.
        [18] Os números-chave nem sempre têm intervalos iguais: volte a partir do fim e marque cada número do qual nenhum passo leva a um já marcado.
        [19] Quando as marcas se repetem por um trecho do tamanho do maior passo, elas se repetem até o início.
        [20] Um padrão pode surgir só a certa distância do fim, então confira se ele se repete antes de confiar nele.
        [22] Volte a partir do fim e anote ao lado de cada total os passos que vencem dali. Se não houver nenhum, diga esse total. Se houver só um, chegue a ele com esse mesmo passo.
       *[26] O mesmo total pode vencer ou perder conforme as cartas que restam, então confira antes de começar se há cartas para o plano inteiro.
    }
