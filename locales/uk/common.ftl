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

rules-steps = Додавай { $steps }.
rules-steps-from = Починаючи з { $base }, додавай { $steps }.
rules-avoid = Хто дійде до { $end }, той програв.
rules-reach = Щоб виграти, влуч точно в { $end }.

legal-totals = Назви { $totals }.
legal-totals-between = Назви число від { $low } до { $high }.

difficulty-easy = Новачок
difficulty-medium = Аматор
difficulty-hard = Майстер

played-late-riser = Аматор грав як Сонько: на повну силу — лише під кінець.
played-tick-tock = Аматор грав як Тік-Так: на повну силу — на першому своєму ході, третьому й так далі.
played-tock-tick = Аматор грав як Так-Тік: на повну силу — на кожному другому ході.
played-daydreamer = Аматор грав як Мрійник: на повну силу, але часом ловить ґав.
played-spark = Аматор грав як Іскра: здебільшого навмання, але часом бездоганно.
played-gambler = Аматор грав як Відчайдух: монета вирішує, ходити якнайкраще чи навмання.
played-copycat = Аматор грав як Папуга: майже до кінця повторює твій крок.
