begins-advice = Informe em `begins` uma espera de 10 segundos a 7 dias, como `2h` ou `3d`. Se o servidor tiver fuso horário, `20:00` também vale.
begins-unreadable = { $typed } não é um horário nem uma duração.
begins-too-soon = { $typed } já passou ou é cedo demais.
begins-too-late = Faltam mais de 7 dias para { $typed }.
refused-no-zone = Um horário precisa do fuso do servidor. Um admin pode defini-lo, como `/ngame-admin settings timezone:Europe/London`. Até lá, informe uma espera, como `begins:2h`.
suggestion-time =
    { $time } ({ $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[other] domingo
    })
refused-weekly-needs-begins = Um torneio semanal precisa de um horário. Adicione `begins`, como `begins:2h`, e ele se repete toda semana nesse horário.
refused-weekly-needs-manager = Só um membro com a permissão Gerenciar servidor pode criar um torneio semanal. Tire `weekly` para organizar um só.
refused-already-entered = Você já entrou. Vou marcar você na hora da sua série.
tournament-begins = Começa sozinho { $moment }
weekly-begins = Começa { $moment }, e depois toda semana
tournament-delayed = ⏳ Ele começa assim que o outro torneio deste canal acabar.
tournament-reminder = ⏰ O torneio começa { $moment }. Estejam aqui para apertar Pronto.
tournament-too-few = ⌛ Menos de { $least } entraram, então este torneio não começou.
weekly-lapsed = Já são { $weeks } semanas seguidas, então o torneio semanal acabou.
weekly-cancelled = Na semana que vem não haverá mais torneio.
refused-tournament-begun = Este torneio já começou, então os jogadores não mudam. Para sair, use `/ngame resign`.
entrant-put-out = A moderação tirou { $name } do torneio.
champion-terms = O título exige vencer a final e pelo menos uma série em que os dois jogaram.
button-bracket = Chaves
bout-watch = ver
bracket-more = **Chaves** mostra mais { $more }.
game-weekly-tournament = Torneio semanal
pairing-terms = Quem não apertar Pronto a tempo está fora.
