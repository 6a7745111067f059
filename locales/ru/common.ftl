### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (бывший игрок)
name-you = Игрок
name-numbered = Игрок { $number }
name-computer = Компьютер
name-terminal = этом терминале

sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = от { $low } до { $high }
days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
hours = { $hours } ч
minutes = { $minutes } мин
seconds = { $seconds } с

game-hundred = Дойди до ста
game-avoid = Не называй { $end }
game-reach = Гонка до { $end }
game-random = Случайные правила
game-daily = Задача дня
rules-base = Начинай с { $base }.

rules-steps = Прибавляй { $steps }.
rules-steps-between = Прибавляй любое число от { $low } до { $high }.
rules-avoid = Кто назовёт { $end } или больше, проиграл.
rules-reach = Для победы попади ровно в { $end }.
rules-no-move = Если сопернику остаётся только перебор, это тоже победа.

legal-totals = Назови { $totals }.
legal-totals-between = Назови число от { $low } до { $high }.

difficulty-easy = Новичок
difficulty-medium = Любитель
difficulty-hard = Мастер
played-introduction = В каждой игре у Любителя есть тайная слабость.

played-late-riser = На этот раз он играл в полную силу только под конец.
played-tick-tock = На этот раз он играл в полную силу только на первом своём ходу, третьем и так далее.
played-tock-tick = На этот раз он играл в полную силу только на втором своём ходу, четвёртом и так далее.
played-daydreamer = На этот раз он играл в полную силу, но изредка зевал.
played-spark = На этот раз он ходил наугад, но изредка безупречно.
played-gambler = На этот раз монетка решала, сделать ему лучший ход или случайный.
played-copycat = На этот раз он почти до конца копировал твой шаг.
