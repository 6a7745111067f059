### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · игры с числами
help-intro = По очереди прибавляйте к общей сумме. В «21» прибавляют 1, 2 или 3: кто назовёт 21 или больше, проиграл.
help-ways =
    `/ngame start` Ты играешь с компьютером.
    `/ngame ladder` Ты учишься на 26 уровнях.
    `/ngame daily` Ты решаешь задачи дня.
    `/ngame challenge` Двое играют одну игру.
    `/ngame match` Двое играют несколько игр, каждую по новым правилам.
    `/ngame table` Все считают по кругу. Можно приходить и уходить.
    `/ngame party` Проигравший раунд выбывает, пока не останется один.
    `/ngame tournament` Пары играют матчи за титул.
    `/ngame puzzle` Все пробуют одну игру против компьютера.
help-forget = `/ngame forget` стирает твои данные.
help-example =
    Выбери `game` или задай свои правила:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Введи число, чтобы сделать ход, или слово с кнопки.
    `hint`, `undo`, `review`, `explain`: научиться выигрывать
    `go second`: уступить ход компьютеру
    `ladder`: 26 уровней
    `board`, `history`, `stats`: поле, ходы, статистика
    `resign`: сдаться
    `new`: в меню, после игры
    `q`: выйти
help-privacy-policy = Прочитай [политику конфиденциальности]({ $url }).

forget-question = **Стереть всё, что ngame хранит о тебе?**
forget-warning = Твои игры, статистика, рейтинги, серия, уровни и титулы исчезнут на всех серверах. Текущие игры будут считаться сданными, а тебе снова смогут бросать вызов. Отменить это нельзя.
forget-done = Готово. Всё, что ngame хранил о тебе, стёрто.
