### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · ігри з лічбою
help-intro = По черзі додавайте до спільної суми. У «21» додають від 1 до 3: хто дійде до 21, той програв.
help-commands =
    `/ngame start` гра з комп’ютером
    `/ngame ladder` двадцять рівнів
    `/ngame daily` задача дня
    `/ngame challenge`, `match` із другом
    `/ngame party`, `tournament` гуртом
    `/ngame puzzle` задача для всіх
    `/move 14` або натисни кнопку
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` навчання
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` приватність
    `/ngame stop` для модераторів
help-example =
    Обери `game` або задай власні правила:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Введи число, щоб зробити хід, або слово з кнопки.
    `hint`, `undo`, `review`, `explain`: навчитися вигравати
    `go second`: віддати хід комп’ютеру
    `ladder`: двадцять рівнів
    `board`, `history`, `stats`: поле, ходи, статистика
    `resign`: здатися
    `new`: до меню, після гри
    `q`: вийти

forget-question = **Стерти все, що ngame зберігає про тебе?**
forget-warning = Твої ігри, статистика, рейтинги, серія, рівні й титули зникнуть на всіх серверах. Поточні ігри вважатимуться зданими, а викликати тебе знову буде можна. Цього не скасувати.
forget-done = Готово. Усе, що ngame зберігав про тебе, стерто.
