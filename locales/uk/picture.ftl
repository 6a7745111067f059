### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = { $said } — помилка: вигравало { $better }
picture-hopeless =
    { $first ->
        [yes] Перший гравець не мав шансів
       *[no] Другий гравець не мав шансів
    }
picture-open =
    { $first ->
        [yes] Перший вигравав, коли гра зупинилася
       *[no] Другий вигравав, коли гра зупинилася
    }
picture-forfeit =
    { $first ->
        [yes] Перший гравець вигравав, але не дограв
       *[no] Другий гравець вигравав, але не дограв
    }
picture-best-play =
    { $first ->
        [yes] За найкращої гри перемагає перший
       *[no] За найкращої гри перемагає другий
    }

picture-said = хід { $total }
picture-wins = { $total } виграє

legend-key = ключове
legend-more-keys = ще ключові
legend-loses = програш
legend-first = перший
legend-second = другий
legend-left-out = пропуск
legend-label = { $label } = { $total }

picture-alt-text = { $headline }. { $rules } На числовій прямій позначено ключові числа, над нею — ходи першого гравця, під нею — другого.
