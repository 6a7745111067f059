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

rules-steps = Прибавляй { $steps }.
rules-steps-from = Начиная с { $base }, прибавляй { $steps }.
rules-avoid = Кто дойдёт до { $end }, проиграл.
rules-reach = Для победы попади ровно в { $end }.

legal-totals = Назови { $totals }.
legal-totals-between = Назови число от { $low } до { $high }.

difficulty-easy = Новичок
difficulty-medium = Любитель
difficulty-hard = Мастер

played-late-riser = Любитель играл как Соня: в полную силу — только под конец.
played-tick-tock = Любитель играл как Тик-Так: в полную силу — на первом своём ходу, третьем и так далее.
played-tock-tick = Любитель играл как Так-Тик: в полную силу — на каждом втором ходу.
played-daydreamer = Любитель играл как Мечтатель: в полную силу, но изредка зевая.
played-spark = Любитель играл как Искра: в основном наугад, но изредка безупречно.
played-gambler = Любитель играл как Лихач: монетка решает, сделать лучший ход или случайный.
played-copycat = Любитель играл как Повторюшка: почти до конца копирует твой шаг.
