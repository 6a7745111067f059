### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = Não posso postar neste canal por conta própria, então não conseguiria atualizar um cartão. Peça a um admin que adicione o ngame ao servidor, com Ver canal e Enviar mensagens aqui.
refused-too-many-cards = Você tem { $cards } enigmas e torneios abertos, que é o limite. Encerre um ou espere: um enigma se encerra após 7 dias.
refused-card-gone = Isso não existe mais: não tenho registro aqui. Poste outro com `/ngame puzzle` ou `/ngame tournament`.
refused-not-host-or-moderator = Só { $host }, ou um membro com a permissão Gerenciar mensagens, pode fazer isso.
card-replaced = Este cartão agora está mais abaixo no canal.
card-heading = 🧩 { $game }
card-terms = Vença o computador no Difícil, em particular, em quantas tentativas quiser. Você escolhe quem começa.
card-turnout = Tentaram: **{ $tried }** · Venceram: **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } tentativa
       *[other] { $name } · { $tries } tentativas
    }
card-closes = Criado por { $host } · encerra { $moment }
card-closed = Criado por { $host } · encerrado
card-was-closed = O enigma foi encerrado. Em instantes o cartão mostra isso, com o botão Explicar.
results-row =
    { $won ->
        [yes] ✅ { $name } venceu na { $tries }ª
       *[no] ⬜ { $name } · { $tries ->
            [one] { $tries } tentativa
           *[other] { $tries } tentativas
        }
    }
results-row-helped = 💡 { $name } venceu com ajuda · { $tries }ª
results-page = Página { $page } de { $pages }
try-counted = Sua vitória está no cartão do enigma.
try-assisted = Você teve ajuda com estas regras. Uma vitória conta, mas o cartão não mostrará seu nome.
refused-card-open = Este enigma não tem ajuda até o cartão ser encerrado. Continue tentando: dá para vencer.
refused-card-closed = Este enigma foi encerrado. Aperte Explicar para ver como vencer.
game-tournament = Torneio
tournament-call = Mata-mata para { $least } a { $places } jogadores. Entre!
tournament-entrants = Inscritos (**{ $joined }**): { $players }
tournament-joined = Você entrou. Vou marcar você aqui na hora da sua série, e aí você terá pelo menos 5 minutos para apertar Pronto.
tournament-left = Você saiu do torneio.
tournament-begun = O torneio começou. Os primeiros confrontos já vão sair.
tournament-was-cancelled = O torneio foi cancelado. As séries já iniciadas ainda podem ser terminadas.
tournament-cancelled = 🛑 Este torneio foi cancelado.
tournament-lapsed = ⌛ Este torneio expirou antes de começar.
tournament-won = 🏆 { $winner } venceu o torneio
tournament-no-champion = ⌛ Sem campeão
tournament-hosted = { $players } jogadores participaram. Organização: { $host }
round-name =
    { $places ->
        [2] Final
        [4] Semifinais
        [8] Quartas de final
        [16] Oitavas de final
       *[other] Fase de { $places }
    }
bout-paired = { $one } x { $other }
bout-won = { $winner } > { $loser }
bout-void = ❌ { $one }, { $other }
bout-waiting = { $name } x …
bout-byes = Folga: { $players }
pairing-players = ⚔️ { $one } x { $other }
pairing-walkover = 🏆 { $winner } avança.
refused-tournament-here = Este canal já tem um torneio. Espere ele acabar ou use outro canal.
refused-not-entered = Você não entrou neste torneio. Aperte Entrar para participar.
refused-tournament-full = As { $places } vagas já foram preenchidas. Organize outro em um canal diferente.
refused-too-few = Um torneio precisa de pelo menos { $least } jogadores. Espere mais gente apertar Entrar.
refused-tournament-over = Este torneio acabou. Organize outro com `/ngame tournament`.
