### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · введи `help`, щоб побачити команди, або `q`, щоб вийти
terminal-thinking = Сума { $total }. Комп’ютер думає…
terminal-not-text = У цьому рядку є байт не з UTF-8, тому його пропущено. Введи рядок ще раз.
choice-custom = custom: задати власні числа
choice-demo = demo: спробувати всього бота в навчальному каналі
choice-play = play: зіграти з комп’ютером
choice-setup = setup: під’єднати бота до Discord

ask-activity = Що ти хочеш зробити?
ask-game = Яка гра?
ask-minimum = Найменший крок?
ask-maximum = Найбільший крок?
ask-base = З якого числа лічити?
ask-final = Кінцеве число?
ask-goal = Уникати його (avoid) чи досягти (reach)?
ask-difficulty = Складність?
ask-first = Хто починає? (y — ти, n — комп’ютер)
ask-again = Зіграти ще? (`new` — до меню)

wrong-choice = Такого немає в списку. Введи номер або назву.
wrong-number = Потрібне одне ціле число. Спробуй ще раз.
wrong-again = Гру завершено. Введи y, щоб зіграти ще, n для виходу, new для меню або слово з кнопки.

solve-past-the-end = На { $total } гру вже завершено. Вкажи `--at` щонайбільше { $last_safe }: це останнє безпечне число.
solve-too-far-back = Список кроків прораховується лише на { $most } назад від кінця. Вкажи `--at` щонайменше { $lowest }.
solve-out-of-range = { $total } — це задалеко. Тримай `--at` у межах ±10^15.
solve-moves-after-the-end = Гра скінчилася на { $end }. Прибери з `{ $flag }` { $total } і все, що далі.
solve-no-such-step = Жоден крок не веде від { $from } до { $to }. Перелічи в `{ $flag }` усі названі суми по порядку.
solve-unwritten = Не вдалося записати { $path }: { $cause }.
solve-unprinted = Не вдалося вивести: { $cause }.

demo-greeting = **ngame demo** · Це навчальний канал, у ньому нічого не зберігається. Ти пишеш як { $name }. Введи команду, число чи текст кнопки, або `q`, щоб вийти.
demo-other-speaker = Щоб писати за іншу людину, почни рядок з імені, наприклад `bob: 2`.
demo-private = Це бачить лише { $name }.
demo-moment = через { $span }
demo-full = Найбільша кількість учасників у демо: { $most }. Візьми ім’я, яке вже було.
