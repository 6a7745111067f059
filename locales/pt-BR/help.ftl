### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · jogos de contagem
help-intro = Cada um, na sua vez, aumenta o mesmo total. No 21, some 1, 2 ou 3: quem chegar a 21 ou mais perde.
help-ways =
    `/ngame start` Você joga contra o computador.
    `/ngame ladder` Você aprende em 26 níveis.
    `/ngame daily` Você resolve os enigmas de hoje.
    `/ngame challenge` Dois jogam uma partida.
    `/ngame match` Dois jogam várias partidas, cada uma com regras novas.
    `/ngame table` Um grupo conta, rodada após rodada. Entra e sai quem quiser.
    `/ngame party` Quem perde uma rodada sai, até sobrar um.
    `/ngame tournament` Séries um contra um pelo título.
    `/ngame puzzle` Todos tentam o mesmo jogo contra o computador.
help-forget = `/ngame forget` apaga os seus dados.
help-example =
    Escolha um `game` ou crie suas regras:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Digite um número para jogar, ou a palavra de um botão.
    `hint`, `undo`, `review`, `explain`: aprenda a vencer
    `go second`: deixe o computador começar
    `ladder`: 26 níveis
    `board`, `history`, `stats`: reveja o que passou
    `resign`: desista desta partida
    `new`: volte ao menu, após uma partida
    `q`: sair
help-privacy-policy = Leia a [política de privacidade]({ $url }).
forget-question = **Apagar tudo o que o ngame guardou sobre você?**
forget-warning = Suas partidas, estatísticas, ratings, sequência, níveis e títulos somem, em todos os servidores. Suas partidas em andamento terminam como se você tivesse desistido, e você volta a poder receber desafios. Não dá para desfazer.
forget-done = Feito. O ngame apagou tudo o que guardava sobre você.
