### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-refuse = Não me desafiem
button-join = Entrar
button-leave = Sair
button-begin = Começar
button-other = Outra…
button-hint = Dica
button-undo = Desfazer
button-resign = Desistir
button-confirm-resign = Sim, desistir
button-go-second = Jogar em 2º
button-ready = Pronto
button-withdraw = Retirar
button-refresh = Atualizar
button-rematch = Revanche
button-review = Análise
button-retry = Refazer
button-share = Compartilhar
button-show = Ver tabuleiro
button-play = Jogar
button-ladder = Escada
button-next-level = Próximo nível
button-try-again = De novo
button-results = Resultados
button-close = Encerrar
button-explain = Explicar
button-previous = Anterior
button-next = Próxima
button-more = Mais
button-show-tournament = Ver torneio
button-new-season = Começar nova temporada
button-erase = Apagar dados do servidor
button-daily = Enigma do dia
button-table = Mesa
button-forget = Apagar meus dados
button-show-numbered = Tabuleiro { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }
form-title = Sua jogada (total: { $total })
form-total = O novo total
form-step = O passo a somar
form-unavailable = Digite com `/move`.
suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, perde)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (dá { $total }, perde)
       *[no] { $number } (dá { $total })
    }
