### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · gry w liczenie
help-intro = Na zmianę dodajecie do jednej sumy. W grze 21 dodaje się 1, 2 lub 3: kto osiągnie lub przekroczy 21, przegrywa.
help-ways =
    `/ngame start` Grasz z komputerem.
    `/ngame ladder` Uczysz się na 26 poziomach.
    `/ngame daily` Rozwiązujesz zagadki dnia.
    `/ngame challenge` Dwie osoby grają jedną grę.
    `/ngame match` Dwie osoby grają kilka gier, każdą na nowych zasadach.
    `/ngame table` Grupa liczy runda po rundzie. Można dołączać i odchodzić.
    `/ngame party` Kto przegra rundę, odpada, aż zostanie jedna osoba.
    `/ngame tournament` Pary grają mecze o tytuł.
    `/ngame puzzle` Wszyscy próbują tej samej gry z komputerem.
help-forget = `/ngame forget` usuwa twoje dane.
help-example =
    Wybierz `game` albo ustal własne zasady:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Wpisz liczbę, by wykonać ruch, albo słowo z przycisku.
    `hint`, `undo`, `review`, `explain`: naucz się wygrywać
    `go second`: oddaj start komputerowi
    `ladder`: 26 poziomów
    `board`, `history`, `stats`: spójrz wstecz
    `resign`: poddaj tę grę
    `new`: powrót do menu, po grze
    `q`: wyjście
help-privacy-policy = Przeczytaj [politykę prywatności]({ $url }).
forget-question = **Usunąć wszystko, co ngame przechowuje o tobie?**
forget-warning = Twoje gry, statystyki, rankingi, seria, poziomy i tytuły znikną na każdym serwerze. Trwające gry skończą się jak po poddaniu, a inni znów będą mogli rzucać ci wyzwania. Tego nie da się cofnąć.
forget-done = Gotowe. Wszystkie dane o tobie zostały usunięte z ngame.
