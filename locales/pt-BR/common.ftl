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
rules-steps = Some { $steps }.
rules-steps-from = A partir de { $base }, some { $steps }.
rules-avoid = Quem chegar a { $end } ou mais perde.
rules-reach = Quem cravar { $end } vence.
legal-totals = Diga { $totals }.
legal-totals-between = Diga um número de { $low } a { $high }.
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
played-late-riser = O Médio jogou como Dorminhoco: só dá o seu melhor perto do fim.
played-tick-tock = O Médio jogou como Tique-Taque: dá o seu melhor na primeira jogada, na terceira e assim por diante.
played-tock-tick = O Médio jogou como Taque-Tique: dá o seu melhor na segunda jogada, na quarta e assim por diante.
played-daydreamer = O Médio jogou como Avoado: dá o seu melhor, fora algumas distrações.
played-spark = O Médio jogou como Faísca: quase sempre chuta, com algumas jogadas perfeitas.
played-gambler = O Médio jogou como Apostador: tira cara ou coroa entre a melhor jogada e um chute.
played-copycat = O Médio jogou como Papagaio: copia o seu passo até perto do fim.
