### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (exjugador)
name-you = Jugador
name-numbered = Jugador { $number }
name-computer = Máquina
name-terminal = esta terminal
sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = de { $low } a { $high }
days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
hours = { $hours } h
minutes = { $minutes } min
seconds = { $seconds } s
game-hundred = Llega a cien
game-avoid = No digas { $end }
game-reach = Carrera al { $end }
game-random = Reglas al azar
game-daily = Reto diario
rules-steps = Suma { $steps }.
rules-steps-from = Desde { $base }, suma { $steps }.
rules-avoid = Pierde quien llega a { $end }.
rules-reach = Gana quien cae justo en { $end }.
legal-totals = Di { $totals }.
legal-totals-between = Di un número de { $low } a { $high }.
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
played-late-riser = Medio jugó como Dormilón: solo juega en serio cerca del final.
played-tick-tock = Medio jugó como Tic-Tac: juega en serio en su primera jugada, en la tercera, y así.
played-tock-tick = Medio jugó como Tac-Tic: juega en serio en sus jugadas pares.
played-daydreamer = Medio jugó como Soñador: juega en serio, salvo algún despiste.
played-spark = Medio jugó como Chispa: casi siempre juega al azar, con alguna jugada perfecta.
played-gambler = Medio jugó como Apostador: lanza una moneda para jugar en serio o al azar.
played-copycat = Medio jugó como Copión: copia tu paso hasta cerca del final.
