### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = Nie mogę sam pisać na tym kanale, więc nie mógłbym aktualizować karty. Poproś admina o dodanie ngame do serwera, z uprawnieniami Wyświetlanie kanału i Wysyłanie wiadomości tutaj.
refused-too-many-cards = Limit otwartych zagadek i turniejów ({ $cards }) wyczerpany. Zamknij coś albo poczekaj: zagadka zamyka się po 7 dniach.
refused-card-gone = Tego już nie ma: nie mam tu takiego zapisu. Dodaj coś nowego przez `/ngame puzzle` lub `/ngame tournament`.
refused-not-host-or-moderator = Może to zrobić tylko { $host } lub osoba z uprawnieniem Zarządzanie wiadomościami.
card-replaced = Ta karta jest teraz niżej na kanale.
card-heading = 🧩 { $game }
card-terms = Pokonaj komputer (Trudny), prywatnie, w dowolnej liczbie prób. Ty wybierasz, kto zaczyna.
card-turnout = Uczestnicy: **{ $tried }** · Zwycięzcy: **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } próba
        [few] { $name } · { $tries } próby
       *[many] { $name } · { $tries } prób
    }
card-closes = Od { $host } · zamknięcie { $moment }
card-closed = Od { $host } · zamknięta
card-was-closed = Zagadka zamknięta. Za chwilę pokaże to jej karta, wraz z przyciskiem „Wyjaśnij”.
results-row =
    { $won ->
        [yes] ✅ { $name } wygrywa w { $tries }. próbie
       *[no] ⬜ { $name } · { $tries ->
            [one] { $tries } próba
            [few] { $tries } próby
           *[many] { $tries } prób
        }
    }
results-row-helped = 💡 { $name } wygrana z pomocą · próba { $tries }
results-page = Strona { $page } z { $pages }
try-counted = Twoja wygrana jest na karcie zagadki.
try-assisted = Przy tych zasadach użyto już pomocy. Wygrana się liczy, ale karta cię nie wymieni.
refused-card-open = Pomoc do tej zagadki będzie dopiero po zamknięciu karty. Próbuj dalej: da się wygrać.
refused-card-closed = Ta zagadka jest zamknięta. Naciśnij „Wyjaśnij”, by zobaczyć, jak wygrać.
game-tournament = Turniej
tournament-call = System pucharowy, od { $least } do { $places } graczy. Dołącz!
tournament-entrants = Zapisani (**{ $joined }**): { $players }
tournament-joined = Jesteś na liście. Oznaczę cię tu, gdy przyjdzie pora na twój mecz. Masz wtedy co najmniej 5 minut, by nacisnąć „Gotowe”.
tournament-left = Nie bierzesz już udziału w turnieju.
tournament-begun = Turniej ruszył. Pierwsze pary już za chwilę.
tournament-was-cancelled = Turniej odwołany. Rozpoczęte mecze można dokończyć.
tournament-cancelled = 🛑 Ten turniej został odwołany.
tournament-lapsed = ⌛ Ten turniej wygasł przed startem.
tournament-won = 🏆 { $winner } wygrywa turniej
tournament-no-champion = ⌛ Bez zwycięzcy
tournament-hosted = Uczestnicy: { $players }. Gospodarz: { $host }
round-name =
    { $places ->
        [2] Finał
        [4] Półfinały
        [8] Ćwierćfinały
        [16] 1/8 finału
        [32] 1/16 finału
       *[other] Runda { $places } graczy
    }
bout-paired = { $one } vs { $other }
bout-won = { $winner } > { $loser }
bout-void = ❌ { $one }, { $other }
bout-waiting = { $name } vs …
bout-byes = Awans { $players }
pairing-players = ⚔️ { $one } vs { $other }
pairing-walkover = 🏆 { $winner } przechodzi dalej.
refused-tournament-here = Na tym kanale jest już turniej. Poczekaj na jego koniec albo użyj innego kanału.
refused-not-entered = Nie ma cię w tym turnieju. Naciśnij „Dołącz”, by wziąć udział.
refused-tournament-full = Wszystkie miejsca ({ $places }) są zajęte. Zorganizuj turniej na innym kanale.
refused-too-few = Turniej wymaga co najmniej { $least } graczy. Poczekaj, aż więcej osób naciśnie „Dołącz”.
refused-tournament-over = Ten turniej się skończył. Zorganizuj nowy przez `/ngame tournament`.
