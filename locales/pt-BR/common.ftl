### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (ex-participante)
name-you = Você
name-numbered = Jogador { $number }
name-computer = Computador
name-terminal = seu terminal
sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = de { $low } a { $high }
days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
hours = { $hours } h
minutes = { $minutes } min
seconds = { $seconds } s
game-hundred = Chegue a Cem
game-avoid = Não diga { $end }
game-reach = Corrida até { $end }
game-random = Regras aleatórias
game-daily = Enigma do dia
rules-base = Comece em { $base }.
rules-steps = Some { $steps }.
rules-steps-between = Some qualquer número de { $low } a { $high }.
rules-avoid = Quem chegar a { $end } ou mais perde.
rules-reach = Quem cravar { $end } vence.
rules-no-move = Você também vence se o adversário só puder passar dele.
legal-totals = Diga { $totals }.
legal-totals-between = Diga um número de { $low } a { $high }.
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
played-introduction = O Médio tem um ponto fraco secreto em cada partida.
played-late-riser = Desta vez, só deu o seu melhor perto do fim.
played-tick-tock = Desta vez, só deu o seu melhor na primeira jogada, na terceira e assim por diante.
played-tock-tick = Desta vez, só deu o seu melhor na segunda jogada, na quarta e assim por diante.
played-daydreamer = Desta vez, deu o seu melhor, fora algumas distrações.
played-spark = Desta vez, chutou, fora algumas jogadas perfeitas.
played-gambler = Desta vez, tirou cara ou coroa entre a melhor jogada e um chute.
played-copycat = Desta vez, copiou o seu passo até perto do fim.
