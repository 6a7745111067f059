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
rules-steps = Aggiungi { $steps }.
rules-steps-from = Partendo da { $base }, aggiungi { $steps }.
rules-avoid = Chi arriva a { $end } perde.
rules-reach = Centra esattamente { $end } per vincere.
legal-totals = Di' { $totals }.
legal-totals-between = Di' un numero da { $low } a { $high }.
difficulty-easy = Facile
difficulty-medium = Medio
difficulty-hard = Difficile
played-late-riser = Medio ha giocato da Dormiglione: dà il meglio solo verso la fine.
played-tick-tock = Medio ha giocato da Tic-Tac: dà il meglio alla sua prima mossa, alla terza e così via.
played-tock-tick = Medio ha giocato da Tac-Tic: dà il meglio alla sua seconda mossa, alla quarta e così via.
played-daydreamer = Medio ha giocato da Sognatore: dà il meglio, a parte qualche distrazione.
played-spark = Medio ha giocato da Scintilla: va quasi sempre a caso, con qualche mossa perfetta.
played-gambler = Medio ha giocato da Scommettitore: fa testa o croce tra la mossa migliore e una a caso.
played-copycat = Medio ha giocato da Copione: copia il tuo passo fin quasi alla fine.
