### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · gry w liczenie
help-intro = Na zmianę dodajecie do jednej sumy. W grze 21 dodaje się od 1 do 3: kto dojdzie do 21, przegrywa.
help-commands =
    `/ngame start` gra z komputerem
    `/ngame ladder` dwadzieścia poziomów
    `/ngame daily` zagadka dnia
    `/ngame challenge`, `match` we dwoje
    `/ngame party`, `tournament` w grupie
    `/ngame puzzle` zagadka dla wszystkich
    `/move 14` lub naciśnij przycisk
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` jak wygrać
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` prywatność
    `/ngame stop` dla moderatorów
help-example =
    Wybierz `game` albo ustal własne zasady:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Wpisz liczbę, by wykonać ruch, albo słowo z przycisku.
    `hint`, `undo`, `review`, `explain`: naucz się wygrywać
    `go second`: oddaj start komputerowi
    `ladder`: dwadzieścia poziomów
    `board`, `history`, `stats`: spójrz wstecz
    `resign`: poddaj tę grę
    `new`: powrót do menu, po grze
    `q`: wyjście
forget-question = **Usunąć wszystko, co ngame przechowuje o tobie?**
forget-warning = Twoje gry, statystyki, rankingi, seria, poziomy i tytuły znikną na każdym serwerze. Trwające gry skończą się jak po poddaniu, a inni znów będą mogli rzucać ci wyzwania. Tego nie da się cofnąć.
forget-done = Gotowe. Wszystkie dane o tobie zostały usunięte z ngame.
