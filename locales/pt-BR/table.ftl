### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Mesa, rodada { $round }
table-round-lost = 💥 { $name } teve que dizer { $said }!
table-round-won = 🏆 { $name } disse { $said } e venceu a rodada!
table-round-blundered = 💥 { $name } disse { $said }!
table-unforced = 🤦 E ainda havia um número seguro.
table-lost-again = 🙈 Já são { $rounds } seguidas.
table-won-again = 🔥 Já são { $rounds } seguidas.
table-thanks-to = 😈 Com carinho, de { $name }.
table-earlier-round = Rodada { $round }: { $result }
table-tally-lost = Rodadas perdidas: { $tally }
table-tally-won = Rodadas vencidas: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Depois: { $next } · { $seated } na mesa
table-alone = O computador ocupa um lugar até alguém entrar.
table-asleep = 💤 Tempo esgotado: { $players }. É só apertar Entrar para voltar à mesa.
table-empty = A mesa está vazia. Aperte um número para começar a contar.
table-round-over = A rodada { $round } terminou assim:
table-lapsed = ⌛ Esta mesa fechou após 7 dias vazia.
table-closed = Esta mesa fechou.
refused-not-seated = Você não tem lugar na mesa deste canal. Aperte Entrar no tabuleiro dela para pegar um.
refused-already-seated = Você já tem um lugar. Aperte um número quando for sua vez.
refused-table-full = Os { $seats } lugares estão ocupados. Espere vagar um ou abra uma mesa em outro canal.
refused-table-in-use = Há outras pessoas jogando na mesa deste canal, então só um membro com a permissão Gerenciar mensagens pode mudar as regras. Jogue com elas ou use outro canal.
refused-table-clock = Uma mesa permite no máximo 10 minutos por jogada. Escolha um `clock` menor, como `1m`.
