### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · введи `help` для списка команд или `q` для выхода
terminal-thinking = Сумма { $total }. Компьютер думает…
terminal-not-text = В этой строке есть байт не из UTF-8, поэтому она пропущена. Введи её ещё раз.
choice-custom = custom: задать свои числа
choice-demo = demo: попробовать всего бота в учебном канале
choice-play = play: сыграть с компьютером
choice-setup = setup: подключить бота к Discord

ask-activity = Что ты хочешь сделать?
ask-game = Какая игра?
ask-minimum = Наименьший шаг?
ask-maximum = Наибольший шаг?
ask-base = С какого числа считать?
ask-final = Конечное число?
ask-goal = Избегать его (avoid) или достичь (reach)?
ask-difficulty = Сложность?
ask-first = Кто начинает? (y — ты, n — компьютер)
ask-again = Сыграть ещё? (`new` — в меню)

wrong-choice = Такого нет в списке. Введи номер или название.
wrong-number = Нужно одно целое число. Попробуй ещё раз.
wrong-again = Игра окончена. Введи y, чтобы сыграть ещё, n для выхода, new для меню или слово с кнопки.

solve-past-the-end = На { $total } игра уже окончена. Укажи `--at` не больше { $last_safe }: это последнее безопасное число.
solve-too-far-back = Список шагов просчитывается только на { $most } назад от конца. Укажи `--at` не меньше { $lowest }.
solve-out-of-range = { $total } — это слишком далеко. Держи `--at` в пределах ±10^15.
solve-moves-after-the-end = Игра закончилась на { $end }. Убери из `{ $flag }` { $total } и всё, что дальше.
solve-no-such-step = Ни один шаг не ведёт от { $from } к { $to }. Перечисли в `{ $flag }` все названные суммы по порядку.
solve-unwritten = Не удалось записать { $path }: { $cause }.
solve-unprinted = Не удалось вывести: { $cause }.

demo-greeting = **ngame demo** · Это учебный канал, в нём ничего не сохраняется. Ты пишешь как { $name }. Введи команду, число или текст кнопки, либо `q` для выхода.
demo-other-speaker = Чтобы писать за другого человека, начни строку с имени, например `bob: 2`.
demo-private = Это видит только { $name }.
demo-moment = через { $span }
demo-full = Предел участников в демо: { $most }. Возьми имя, которое уже было.
