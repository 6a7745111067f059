### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (колишній гравець)
name-you = Гравець
name-numbered = Гравець { $number }
name-computer = Комп’ютер
name-terminal = цьому терміналі

sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = від { $low } до { $high }
days =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }
hours = { $hours } год
minutes = { $minutes } хв
seconds = { $seconds } с

game-hundred = Дійди до сотні
game-avoid = Не кажи { $end }
game-reach = Перегони до { $end }
game-random = Випадкові правила
game-daily = Задача дня
rules-base = Починай з { $base }.

rules-steps = Додавай { $steps }.
rules-steps-between = Додавай будь-яке число від { $low } до { $high }.
rules-avoid = Хто назве { $end } або більше, той програв.
rules-reach = Щоб виграти, влуч точно в { $end }.
rules-no-move = Якщо суперникові лишається тільки перебір, це теж перемога.

legal-totals = Назви { $totals }.
legal-totals-between = Назви число від { $low } до { $high }.

difficulty-easy = Новачок
difficulty-medium = Аматор
difficulty-hard = Майстер
played-introduction = У кожній грі Аматор має таємну слабкість.

played-late-riser = Цього разу він грав на повну силу лише під кінець.
played-tick-tock = Цього разу він грав на повну силу лише на першому своєму ході, третьому й так далі.
played-tock-tick = Цього разу він грав на повну силу лише на другому своєму ході, четвертому й так далі.
played-daydreamer = Цього разу він грав на повну силу, але часом ловив ґав.
played-spark = Цього разу він ходив навмання, але часом бездоганно.
played-gambler = Цього разу монета вирішувала, ходити йому якнайкраще чи навмання.
played-copycat = Цього разу він майже до кінця повторював твій крок.
