### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = Błędem było { $said }: wygrywało { $better }
picture-hopeless =
    { $first ->
        [yes] Pierwszy gracz nie miał szans
       *[no] Drugi gracz nie miał szans
    }
picture-open =
    { $first ->
        [yes] Gdy grę przerwano, wygrywał pierwszy gracz
       *[no] Gdy grę przerwano, wygrywał drugi gracz
    }
picture-forfeit =
    { $first ->
        [yes] Pierwszy gracz wygrywał, ale nie grał dalej
       *[no] Drugi gracz wygrywał, ale nie grał dalej
    }
picture-best-play =
    { $first ->
        [yes] Przy bezbłędnej grze wygrywa pierwszy gracz
       *[no] Przy bezbłędnej grze wygrywa drugi gracz
    }
picture-said = padło { $total }
picture-wins = { $total } wygrywa
legend-key = kluczowa
legend-more-keys = więcej kluczowych
legend-loses = przegrywa
legend-first = pierwszy
legend-second = drugi
legend-left-out = pominięte
legend-label = { $label } to { $total }
picture-alt-text = { $headline }. { $rules } Na osi liczbowej zaznaczono liczby kluczowe. Nad nią są ruchy pierwszego gracza, a pod nią drugiego.
