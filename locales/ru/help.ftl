### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · игры с числами
help-intro = По очереди прибавляйте к общей сумме. В «21» прибавляют от 1 до 3: кто дойдёт до 21, проиграл.
help-commands =
    `/ngame start` игра с компьютером
    `/ngame ladder` двадцать уровней
    `/ngame daily` задача дня
    `/ngame challenge`, `match` с другом
    `/ngame party`, `tournament` толпой
    `/ngame puzzle` задача для всех
    `/move 14` или нажми кнопку
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` обучение
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` приватность
    `/ngame stop` для модераторов
help-example =
    Выбери `game` или задай свои правила:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Введи число, чтобы сделать ход, или слово с кнопки.
    `hint`, `undo`, `review`, `explain`: научиться выигрывать
    `go second`: уступить ход компьютеру
    `ladder`: двадцать уровней
    `board`, `history`, `stats`: поле, ходы, статистика
    `resign`: сдаться
    `new`: в меню, после игры
    `q`: выйти

forget-question = **Стереть всё, что ngame хранит о тебе?**
forget-warning = Твои игры, статистика, рейтинги, серия, уровни и титулы исчезнут на всех серверах. Текущие игры будут считаться сданными, а тебе снова смогут бросать вызов. Отменить это нельзя.
forget-done = Готово. Всё, что ngame хранил о тебе, стёрто.
