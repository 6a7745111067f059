### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (ex partecipante)
name-you = Giocatore
name-numbered = Giocatore { $number }
name-computer = Computer
name-terminal = questo terminale
sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = da { $low } a { $high }
days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
hours = { $hours } h
minutes = { $minutes } min
seconds = { $seconds } s
game-hundred = Arriva a cento
game-avoid = Non dire { $end }
game-reach = Corsa a { $end }
game-random = Regole casuali
game-daily = Enigma del giorno
rules-base = Si parte da { $base }.
rules-steps = Aggiungi { $steps }.
rules-steps-between = Aggiungi un numero a scelta tra { $low } e { $high }.
rules-avoid = Chi raggiunge o supera { $end } perde.
rules-reach = Centra esattamente { $end } per vincere.
rules-no-move = Vinci anche se l'avversario può solo superarlo.
legal-totals = Di' { $totals }.
legal-totals-between = Di' un numero da { $low } a { $high }.
difficulty-easy = Facile
difficulty-medium = Medio
difficulty-hard = Difficile
played-introduction = Medio ha un punto debole segreto in ogni partita.
played-late-riser = Stavolta ha dato il meglio solo verso la fine.
played-tick-tock = Stavolta ha dato il meglio solo alla sua prima mossa, alla terza e così via.
played-tock-tick = Stavolta ha dato il meglio solo alla sua seconda mossa, alla quarta e così via.
played-daydreamer = Stavolta ha dato il meglio, a parte qualche distrazione.
played-spark = Stavolta è andato a caso, a parte qualche mossa perfetta.
played-gambler = Stavolta ha fatto testa o croce tra la mossa migliore e una a caso.
played-copycat = Stavolta ha copiato il tuo passo fin quasi alla fine.
