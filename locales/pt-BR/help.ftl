### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · jogos de contagem
help-intro = Cada um, na sua vez, aumenta o mesmo total. No 21, some 1, 2 ou 3: quem chegar a 21 ou mais perde.
help-alone = 🎲 **Jogue contra o computador**
help-friend = ⚔️ **Jogue contra um amigo**
help-group = 🎉 **Jogue em grupo**
help-in-game = 👆 **Faça sua jogada ou reveja a partida**
help-learn = 💡 **Aprenda a vencer**
help-records = 📊 **Veja como você está indo**
help-privacy = 🔒 **Cuide da sua privacidade**
help-server = 🛠️ **Administre este servidor**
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
