### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · ігри з лічбою
help-intro = По черзі додавайте до спільної суми. У «21» додають 1, 2 або 3: хто назве 21 або більше, той програв.
help-ways =
    `/ngame start` Ти граєш із комп’ютером.
    `/ngame ladder` Ти вчишся на 26 рівнях.
    `/ngame daily` Ти розв’язуєш задачі дня.
    `/ngame challenge` Двоє грають одну гру.
    `/ngame match` Двоє грають кілька ігор, кожну за новими правилами.
    `/ngame table` Усі рахують по колу. Можна приходити й іти.
    `/ngame party` Хто програв раунд, вибуває, доки не лишиться один.
    `/ngame tournament` Пари грають матчі за титул.
    `/ngame puzzle` Усі пробують ту саму гру проти комп’ютера.
help-forget = `/ngame forget` стирає твої дані.
help-example =
    Обери `game` або задай власні правила:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Введи число, щоб зробити хід, або слово з кнопки.
    `hint`, `undo`, `review`, `explain`: навчитися вигравати
    `go second`: віддати хід комп’ютеру
    `ladder`: 26 рівнів
    `board`, `history`, `stats`: поле, ходи, статистика
    `resign`: здатися
    `new`: до меню, після гри
    `q`: вийти
help-privacy-policy = Прочитай [політику конфіденційності]({ $url }).

forget-question = **Стерти все, що ngame зберігає про тебе?**
forget-warning = Твої ігри, статистика, рейтинги, серія, рівні й титули зникнуть на всіх серверах. Поточні ігри вважатимуться зданими, а викликати тебе знову буде можна. Цього не скасувати.
forget-done = Готово. Усе, що ngame зберігав про тебе, стерто.
