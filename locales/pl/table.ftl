### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Stół, runda { $round }
table-round-lost = 💥 { $name } musi powiedzieć { $said }!
table-round-won = 🏆 { $name } mówi { $said } i wygrywa rundę!
table-round-blundered = 💥 { $name } mówi { $said }!
table-unforced = 🤦 A była jeszcze bezpieczna liczba.
table-lost-again = 🙈 To już { $rounds } z rzędu.
table-won-again = 🔥 To już { $rounds } z rzędu.
table-thanks-to = 😈 Z pozdrowieniami – { $name }.
table-earlier-round = Runda { $round }: { $result }
table-tally-lost = Przegrane rundy: { $tally }
table-tally-won = Wygrane rundy: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Potem: { $next } · przy stole: { $seated }
table-alone = Komputer zajmuje miejsce, dopóki ktoś nie dołączy.
table-asleep = 💤 Koniec czasu: { $players }. „Dołącz” pozwala wrócić do stołu.
table-empty = Stół jest pusty. Naciśnij liczbę, by zacząć liczyć.
table-round-over = Runda { $round } skończyła się tak:
table-lapsed = ⌛ Ten stół zamknięto po 7 dniach bez graczy.
table-closed = Ten stół jest już zamknięty.
refused-not-seated = Nie masz miejsca przy stole na tym kanale. Naciśnij „Dołącz” na jego planszy, by usiąść.
refused-already-seated = Masz już miejsce. Naciśnij liczbę, gdy przyjdzie twoja kolej.
refused-table-full = Wszystkie miejsca ({ $seats }) są zajęte. Poczekaj na wolne albo otwórz stół na innym kanale.
refused-table-in-use = Przy stole na tym kanale grają inni, więc zasady może zmienić tylko osoba z uprawnieniem Zarządzanie wiadomościami. Dołącz do nich albo użyj innego kanału.
refused-table-clock = Przy stole na ruch jest najwyżej 10 minut. Wybierz krótszy `clock`, np. `1m`.
