### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Прийняти
button-decline = Відхилити
button-cancel = Скасувати
button-refuse = Не викликати мене
button-join = Долучитися
button-leave = Вийти
button-begin = Почати
button-other = Інше…
button-hint = Підказка
button-undo = Повернути
button-resign = Здатися
button-confirm-resign = Так, здаюся
button-go-second = Віддати хід
button-ready = До гри
button-withdraw = Відкликати
button-refresh = Оновити
button-rematch = Реванш
button-review = Розбір
button-retry = Переграти
button-share = Поділитися
button-show = Показати поле
button-play = Грати
button-ladder = Драбина
button-next-level = Новий рівень
button-try-again = Ще раз
button-results = Підсумки
button-close = Закрити
button-explain = Пояснити
button-previous = Назад
button-next = Далі
button-more = Ще
button-show-tournament = Показати турнір
button-new-season = Почати новий сезон
button-erase = Стерти дані сервера
button-daily = Задача дня
button-table = Стіл
button-forget = Видалити мої дані
button-show-numbered = Поле { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }

form-title = Твій хід із { $total }
form-total = Нова сума
form-step = Скільки додати
form-unavailable = Введи хід через `/move`.

suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, програш)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (буде { $total }, програш)
       *[no] { $number } (буде { $total })
    }
