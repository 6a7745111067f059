### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **Configurações deste servidor**
settings-language = `language`: o idioma das mensagens públicas é { $name }.
settings-language-auto = `language:auto` As mensagens públicas seguem o idioma do servidor ou, na falta dele, o dos jogadores.
settings-solo =
    { $solo ->
        [private] `solo:private` Só quem pediu vê partidas contra o computador, estatísticas e rankings.
       *[public] `solo:public` Todos veem partidas contra o computador, estatísticas e rankings.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` Não dá para pedir dicas, desfazer, analisar, refazer nem ver explicações, exceto as de um enigma encerrado.
       *[on] `coach:on` Aqui dá para pedir dicas, desfazer, analisar, refazer e ver explicações.
    }
settings-zone = `timezone:{ $zone }` Os enigmas do dia mudam à meia-noite local, e `begins` aceita um horário.
settings-no-zone = `timezone` não foi definido, então os enigmas do dia mudam à meia-noite UTC.
settings-channels = Para limitar o ngame a alguns canais ou cargos, abra Configurações do servidor → Integrações → ngame.
refused-unknown-zone = { $typed } não é um fuso horário. Digite em inglês uma cidade grande próxima e escolha uma sugestão, como `America/Sao_Paulo`.
refused-stale-confirmation = Esse botão já foi usado ou expirou. Use o comando de novo para receber outro.
season-question = **Começar uma nova temporada?**
season-warning = Vou postar aqui o top 10 final, e depois todos os ratings deste servidor recomeçam. Não dá para desfazer.
season-over = 🏁 Fim da temporada
season-standings = Ratings finais, com vitórias e derrotas em duelos:
season-empty = Ninguém tinha rating.
season-begins = Uma nova temporada começa agora, com todos em 1500.
erase-question = **Apagar tudo o que o ngame guardou sobre este servidor?**
erase-warning = Partidas e torneios em andamento terminam sem resultado. Partidas, enigmas, ratings, títulos, rankings e configurações somem. Os membros mantêm suas estatísticas, sequências e níveis. Não dá para desfazer.
erase-begun = Pronto. As partidas em andamento terminaram, e todo o resto está sendo apagado agora. Em um servidor muito grande, isso leva alguns minutos.
