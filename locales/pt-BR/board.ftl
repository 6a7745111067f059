### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, com ajuda
kind-puzzle = Enigma
kind-duel = Duelo
kind-duel-rated = Duelo ranqueado
kind-duel-unrated = Duelo amistoso
kind-party = Festa
kind-party-round = Festa, rodada { $round }
rules-undrawn = As regras são sorteadas quando a partida começa.
challenge-named = ⚔️ { $host } desafia { $guest }!
challenge-open = ⚔️ { $host } desafia quem topar!
terms-named-starts = { $starter } começa · { $clock } por jogada
terms-guest-starts = Quem aceitar começa · { $clock } por jogada
terms-toss = Cara ou coroa decide quem começa · { $clock } por jogada
terms-party = Perdeu a rodada, está fora · { $clock } por jogada
lobby-call = 🎉 { $host } está dando uma festa. Entre!
lobby-seated = Na mesa, { $seated } de { $seats }: { $players }
offer-lapses = Expira { $moment }
offer-ends = Esta oferta vale até { $time }.
closed-declined = { $guest } recusou o desafio de { $host }.
closed-cancelled =
    { $party ->
        [yes] A festa de { $host } foi cancelada.
       *[no] O desafio de { $host } foi cancelado.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ A festa de { $host } expirou antes de começar.
       *[no] ⌛ O desafio de { $host } expirou sem resposta.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 A moderação interrompeu a festa de { $host }.
       *[no] 🛑 A moderação interrompeu o desafio de { $host }.
    }
turn = 👉 Vez de { $mover }
turn-yours = 👉 Sua vez
turn-thinking = 💭 { $computer } está pensando…
offer-of-start = Você começa, a não ser que aperte **Jogar em 2º**.
choice-of-start = Só uma escolha pode vencer: jogue primeiro ou aperte **Jogar em 2º**.
clock-ends = ⏱️ Você tem { $clock }, até { $time }.
puzzle-terms = Uma tentativa contra o Difícil. Dá para vencer.
retry-begins = 🔁 Tente de novo a partir daqui.
party-round-begins = 🔄 A rodada { $round } começou.
party-circle = Em jogo: { $left } de { $players } · { $circle }
party-out = Fora: { $players }
party-order = Classificação final: { $places }
party-place = **{ $place }.** { $name }
result-won = 🏆 { $winner } venceu
result-lost = 💥 { $loser } perdeu
result-lapsed = ⌛ Sem resultado
result-stopped = 🛑 Sem resultado
ending-landed = { $name } cravou { $end }.
ending-day-over = O dia deste enigma acabou.
ending-idle = Ninguém jogou por 7 dias.
ending-stopped = A moderação interrompeu a partida.
exit-resigned = { $name } desistiu.
exit-timed-out = { $name } estourou o tempo.
exit-said = { $name } disse { $end }.
exit-passed = { $name } passou de { $end }.
exit-had-to-say = { $name } teve que dizer { $said }.
exit-had-to-pass = { $name } teve que passar de { $end }.
puzzle-streak =
    { $days ->
        [0] 🔥 Sequência: { $days } dias
        [one] 🔥 Sequência: { $days } dia
       *[other] 🔥 Sequência: { $days } dias
    }
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), provisório
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = Nenhum rating mudou.
unrated-no-server = Não vale rating: só há ratings em servidores.
unrated-chosen-start = Não vale rating: não houve sorteio de quem começa.
unrated-forced = Não vale rating: com um só tamanho de passo, toda jogada é forçada.
unrated-too-short = Não vale rating: a partida é mais curta que três vezes o maior passo.
unrated-played-enough = Não vale rating: esta dupla já jogou { $games } partidas ranqueadas hoje.
unrated-unplayed = Não vale rating: acabou antes de engrenar.
unrated-toss = Não vale rating: quem perdeu nunca teve jogada vencedora, então a moeda decidiu. A habilidade decide em `/ngame match`.
rematch-withdrawn = Você não está mais esperando uma revanche.
rematch-waiting = 🔁 Revanche? Esperando { $players }.
rematch-needs-another = 🔁 Revanche? Falta mais um jogador.
ping-challenged = ⚔️ { $name }, você recebeu um desafio.
ping-accepted-first = ⚔️ { $name }, seu desafio foi aceito. Você começa.
ping-accepted-second = ⚔️ { $name }, seu desafio foi aceito. Você joga em segundo.
ping-begun = ⚔️ { $players }, a partida começou. { $mover } joga primeiro.
ping-begun-first = ⚔️ { $name }, sua partida começou. Você joga primeiro.
ping-turn = 👉 { $name }, sua vez. O total é { $total }.
ping-reminder = ⏰ { $name }, metade do seu tempo já passou. É a sua vez: { $link }
board-replaced = { $game }: veja o tabuleiro mais recente
board-elsewhere = Esta partida é jogada em { $channel }. Para continuar, use `/ngame board` lá.
left-game = Você saiu de **{ $game }** e já pode começar outra partida.
puzzle-stopped = 🛑 Você interrompeu a partida privada de { $name }.
challenges-allowed = Outros membros podem desafiar você.
challenges-refused = Ninguém pode desafiar você pelo nome, em nenhum servidor. `/ngame challenges allow:true` muda isso.
resign-rated = **Desistir desta partida?** Ela é ranqueada, então pode custar pontos de rating.
resign-plain = **Desistir desta partida?**
resign-which = **Você tem várias partidas aqui. De qual quer sair?**
history-empty = Nenhuma jogada ainda.
history-last = As últimas { $shown } de { $made } jogadas.
history-in-file = Todas as { $made } jogadas estão no arquivo.
history-needs-files = O resto precisa da permissão Anexar arquivos.
column-round = Rodada
column-seat = Lugar
column-step = Passo
column-total = Total
