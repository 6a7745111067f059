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
rules-base = Se empieza en { $base }.
rules-steps = Suma { $steps }.
rules-steps-between = Suma cualquier número entre { $low } y { $high }.
rules-avoid = Pierde quien llega a { $end } o se pasa.
rules-reach = Gana quien cae justo en { $end }.
rules-no-move = También ganas si tu rival solo puede pasarse.
legal-totals = Di { $totals }.
legal-totals-between = Di un número de { $low } a { $high }.
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
played-introduction = Medio tiene una debilidad secreta en cada partida.
played-late-riser = Esta vez solo jugó en serio cerca del final.
played-tick-tock = Esta vez solo jugó en serio en su primera jugada, en la tercera, y así.
played-tock-tick = Esta vez solo jugó en serio en su segunda jugada, en la cuarta, y así.
played-daydreamer = Esta vez jugó en serio, salvo algún despiste.
played-spark = Esta vez jugó al azar, salvo alguna jugada perfecta.
played-gambler = Esta vez lanzó una moneda para jugar en serio o al azar.
played-copycat = Esta vez copió tu paso hasta cerca del final.
