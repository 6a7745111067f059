### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · jogos de contagem
help-intro = Cada um, na sua vez, aumenta o mesmo total. No 21, some de 1 a 3: quem chegar a 21 ou mais perde.
help-commands =
    `/ngame start` contra o computador
    `/ngame ladder` vinte níveis
    `/ngame daily` o enigma de hoje
    `/ngame challenge`, `match` a dois
    `/ngame party`, `tournament` em grupo
    `/ngame puzzle` um enigma para todos
    `/move 14` ou aperte um botão
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` como vencer
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` privacidade
    `/ngame stop` para a moderação
help-example =
    Escolha um `game` ou crie suas regras:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Digite um número para jogar, ou a palavra de um botão.
    `hint`, `undo`, `review`, `explain`: aprenda a vencer
    `go second`: deixe o computador começar
    `ladder`: vinte níveis
    `board`, `history`, `stats`: reveja o que passou
    `resign`: desista desta partida
    `new`: volte ao menu, após uma partida
    `q`: sair
forget-question = **Apagar tudo o que o ngame guardou sobre você?**
forget-warning = Suas partidas, estatísticas, ratings, sequência, níveis e títulos somem, em todos os servidores. Suas partidas em andamento terminam como se você tivesse desistido, e você volta a poder receber desafios. Não dá para desfazer.
forget-done = Feito. O ngame apagou tudo o que guardava sobre você.
