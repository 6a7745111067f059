### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = { $said } — ошибка: выигрывало { $better }
picture-hopeless =
    { $first ->
        [yes] У первого игрока не было шансов
       *[no] У второго игрока не было шансов
    }
picture-open =
    { $first ->
        [yes] Первый выигрывал, когда игра прервалась
       *[no] Второй выигрывал, когда игра прервалась
    }
picture-forfeit =
    { $first ->
        [yes] Первый игрок выигрывал, но не доиграл
       *[no] Второй игрок выигрывал, но не доиграл
    }
picture-best-play =
    { $first ->
        [yes] При идеальной игре побеждает первый
       *[no] При идеальной игре побеждает второй
    }

picture-said = ход { $total }
picture-wins = надо { $total }

legend-key = ключевое
legend-more-keys = ещё ключевые
legend-loses = проигрыш
legend-first = первый
legend-second = второй
legend-left-out = пропуск
legend-label = { $label } = { $total }

picture-alt-text = { $headline }. { $rules } На числовой прямой отмечены ключевые числа, над ней — ходы первого игрока, под ней — второго.
