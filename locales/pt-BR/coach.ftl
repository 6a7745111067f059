### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = qualquer número de { $low } a { $high }
now-assisted = Sua partida em andamento agora conta como “com ajuda”.
hint-losing = Nenhuma jogada a partir de { $total } vence contra um jogo perfeito.
hope-against-hard = No Difícil o computador nunca erra, então só resta Desfazer ou uma nova partida.
hope-of-slip = Nesta dificuldade o computador pode errar. Continue jogando e fique de olho, ou aperte Desfazer.
hope-none = Daqui o computador não tem como errar, então só resta Desfazer ou uma nova partida.
hint-choose-start = Nenhuma jogada a partir de { $total } vence. Mas você pode vencer se deixar o computador começar.
hint-landmark = Mire em **{ $key }**. É um número-chave: quem o diz sempre pode vencer.
hint-work-backwards = Que número antes dele garante que você chegue lá?
hint-play-total = Jogue **{ $label }**.
hint-play-step = Jogue **{ $label }**, para chegar a { $total }.
hint-go-second = Aperte **Jogar em 2º**.
hint-wins-now = Isso vence na hora.
hint-then-keys = Depois, vá para um número-chave a cada jogada: sempre haverá um ao alcance.
hint-then-pairs = Depois, faça o passo do computador e o seu somarem sempre { $pair }.
hint-then-watch = Isso não força a vitória, então pegue um número-chave se algum ficar ao alcance.
hint-only-a-try = Nenhuma jogada vence aqui, mas esta é a melhor aposta.
hint-keys = Números-chave: { $keys }
hint-assisted = Esta partida agora conta como “com ajuda”.
explain-kind = Como vencer
explain-first-wins = O primeiro jogador vence
explain-second-wins = O segundo jogador vence
explain-mover-wins = Em { $total }, quem tem a vez vence
explain-mover-loses = Em { $total }, quem tem a vez perde
explain-already-won = Quem disse { $total } venceu
explain-landed = Cravar esse número encerra a partida.
explain-cornered =
    { $goal ->
        [reach] Quem tem a vez não tem jogada segura: todo passo ultrapassa { $end }.
       *[avoid] Quem tem a vez não tem jogada segura: todo passo dá { $end } ou mais.
    }
explain-opening = Comece indo para **{ $choice }**.
explain-no-opening = Nenhum passo a partir de { $total } vence contra um jogo perfeito, então jogue em segundo, se puder.
explain-last-move-lands = **Pense de trás para frente.** Diga { $choice } e você vence.
explain-last-move-corners =
    { $goal ->
        [reach] **Pense de trás para frente.** Diga { $choice } e você vence: depois disso, todo passo ultrapassa { $end }.
       *[avoid] **Pense de trás para frente.** Diga { $choice } e você vence: depois disso, todo passo dá { $end } ou mais.
    }
explain-forced-odd =
    { $moves ->
        [one] Com um só tamanho de passo, ninguém tem escolha. Cabe { $moves } jogada segura, então quem joga primeiro faz a última.
       *[other] Com um só tamanho de passo, ninguém tem escolha. Cabem { $moves } jogadas seguras, um número ímpar, então quem joga primeiro faz a última.
    }
explain-forced-even = Com um só tamanho de passo, ninguém tem escolha. Cabem { $moves } jogadas seguras, um número par, então quem joga em segundo faz a última.
explain-end-is-near = O fim está tão perto que basta uma jogada.
explain-pairs = Seja qual for o passo do rival, você pode fazer o dele e o seu somarem { $pair }. Então dizer { $choice } também vence, e assim por diante, descendo de { $pair } em { $pair }.
explain-bad-number = Agora desça um número de cada vez. Dizer { $bad } é ruim: o rival soma { $step } e chega a { $key }.
explain-good-number = Mas dizer { $key } vence, pois dali nenhum passo leva a um número vencedor.
explain-all-bad = O mesmo vale para todo número que esteja a um passo de um número vencedor.
explain-keys = **Números-chave** dão a vitória a quem os diz: { $keys }
explain-repeats = O padrão se repete a cada { $period }.
explain-repeats-below = De { $top } para baixo, o padrão se repete a cada { $period }.
explain-answer-list = **Responda a cada passo.** Vá para um número-chave: sempre há um ao alcance. Por exemplo, depois de dizer { $key }:
explain-answer-range = **Responda a cada passo.** Com um número-chave na mão, faça o passo do rival e o seu somarem { $pair }.
row-they-add = Rival soma
row-you-add = Você soma
review-mistake-heading = { $total } foi a jogada decisiva
review-mistake = { $name } foi de { $from } para { $to }. Ir para **{ $choice }** teria dado a vitória.
review-perfect = 🌟 { $name } venceu sem nenhum erro!
review-start-heading =
    { $first ->
        [yes] Jogar primeiro foi o erro decisivo
       *[no] Jogar em segundo foi o erro decisivo
    }
review-start =
    { $first ->
        [yes] { $name } começou em { $total }, onde nenhuma jogada vence. **Jogar em 2º** teria dado a vitória.
       *[no] { $name } deixou o computador começar. Jogar primeiro em { $total } teria dado a vitória.
    }
review-hopeless-heading = Decidida desde o início
review-hopeless-first = { $name } nunca teve jogada vencedora: a partir de { $total }, com jogo perfeito, vence quem joga em segundo.
review-hopeless-second = { $name } nunca teve jogada vencedora: a partir de { $total }, com jogo perfeito, vence quem joga primeiro.
review-forfeit-heading = Nenhuma jogada decidiu
review-open-heading = Ainda estava em aberto
review-held = { $name } tinha a vitória na mão em { $total }, um número-chave.
review-could-have-won = { $name } poderia ter vencido indo de { $total } para { $choice }.
review-no-moves = Nenhuma jogada foi feita.
verdict-kept = 🟩 { $name } manteve a vitória
verdict-threw = ❌ { $name } perdeu a chance
verdict-lost = ⬛ { $name } não tinha saída
review-first = { $name } jogou primeiro.
review-keys = Números-chave dão a vitória a quem os diz: { $keys }
