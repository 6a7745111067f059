### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · digite `help` para ver os comandos, ou `q` para sair
terminal-thinking = Total: { $total }. O computador está pensando…
terminal-not-text = Essa linha tem um byte que não é UTF-8, então eu a ignorei. Digite de novo.
choice-custom = custom: defina seus próprios números
choice-demo = demo: testar o bot inteiro em um canal simulado
choice-play = play: jogar contra o computador
choice-setup = setup: conectar o bot ao Discord
ask-activity = O que você quer fazer?
ask-game = Qual jogo?
ask-minimum = Passo mínimo?
ask-maximum = Passo máximo?
ask-base = Número inicial?
ask-final = Número final?
ask-goal = Evitá-lo (avoid) ou cravá-lo (reach)?
ask-difficulty = Dificuldade?
ask-first = Quem começa? (y para você, n para o computador)
ask-again = Jogar de novo? (`new` para o menu)
wrong-choice = Isso não está na lista. Digite o número ou o nome.
wrong-number = Isso não é um único número inteiro. Tente de novo.
wrong-again = Essa partida acabou. Digite y para jogar de novo, n para sair, new para o menu, ou a palavra de um botão.
solve-past-the-end = Em { $total } a partida já acabou. Informe um `--at` de no máximo { $last_safe }, o último número seguro.
solve-too-far-back = Uma lista de passos só é resolvida até { $most } antes do fim. Informe um `--at` de { $lowest } ou mais.
solve-out-of-range = { $total } está fora do limite. Mantenha `--at` dentro de ±10^15.
solve-moves-after-the-end = A partida acabou em { $end }. Tire de `{ $flag }` o { $total } e o que vem depois.
solve-no-such-step = Nenhum passo leva de { $from } a { $to }. Liste em `{ $flag }` cada total que foi dito, em ordem.
solve-unwritten = Não foi possível gravar { $path }: { $cause }.
solve-unprinted = Não foi possível exibir: { $cause }.

demo-greeting = **ngame demo** · Este canal é simulado, e nada nele é salvo. Você é { $name }. Digite um comando, um número ou o texto de um botão, ou `q` para sair.
demo-other-speaker = Para falar como outra pessoa, comece a linha com o nome dela, como `bob: 2`.
demo-private = Só { $name } pode ver isto.
demo-moment = em { $span }
demo-full = Na demo só cabem { $most } pessoas. Use um nome que você já usou.
