### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Przyjmij
button-decline = Odrzuć
button-cancel = Anuluj
button-refuse = Nie chcę wyzwań
button-join = Dołącz
button-leave = Wyjdź
button-begin = Zacznij
button-other = Inny…
button-hint = Podpowiedź
button-undo = Cofnij
button-resign = Poddaj się
button-confirm-resign = Tak, poddaję się
button-go-second = Oddaj start
button-ready = Gotowe
button-withdraw = Wycofaj
button-refresh = Odśwież
button-rematch = Rewanż
button-review = Analiza
button-retry = Poprawka
button-share = Udostępnij
button-show = Pokaż planszę
button-play = Graj
button-ladder = Drabina
button-next-level = Następny poziom
button-try-again = Jeszcze raz
button-results = Wyniki
button-close = Zamknij
button-explain = Wyjaśnij
button-previous = Wstecz
button-next = Dalej
button-more = Więcej
button-show-tournament = Pokaż turniej
button-new-season = Zacznij nowy sezon
button-erase = Usuń dane serwera
button-daily = Zagadka dnia
button-table = Stół
button-forget = Usuń moje dane
button-show-numbered = Plansza { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }
form-title = Twój ruch z { $total }
form-total = Nowa suma
form-step = Krok do dodania
form-unavailable = Wpisz ruch przez `/move`.
suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, przegrywa)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (daje { $total }, przegrywa)
       *[no] { $number } (daje { $total })
    }
