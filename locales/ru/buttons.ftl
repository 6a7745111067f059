### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Принять
button-decline = Отклонить
button-cancel = Отмена
button-refuse = Не вызывать меня
button-join = Войти
button-leave = Выйти
button-begin = Начать
button-other = Другое…
button-hint = Подсказка
button-undo = Вернуть
button-resign = Сдаться
button-confirm-resign = Да, сдаюсь
button-go-second = Уступить ход
button-ready = К игре
button-withdraw = Отозвать
button-refresh = Обновить
button-rematch = Реванш
button-review = Разбор
button-retry = Переиграть
button-share = Поделиться
button-show = Показать поле
button-play = Играть
button-ladder = Лестница
button-next-level = След. уровень
button-try-again = Ещё раз
button-results = Итоги
button-close = Закрыть
button-explain = Объяснить
button-previous = Назад
button-next = Далее
button-more = Ещё
button-show-tournament = Показать турнир
button-new-season = Начать новый сезон
button-erase = Стереть данные сервера
button-daily = Задача дня
button-table = Стол
button-forget = Удалить мои данные
button-show-numbered = Поле { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }

form-title = Твой ход с { $total }
form-total = Новая сумма
form-step = Сколько прибавить
form-unavailable = Введи ход через `/move`.

suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, проигрыш)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (будет { $total }, проигрыш)
       *[no] { $number } (будет { $total })
    }
