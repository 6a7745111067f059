### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, з підказками
kind-puzzle = Задача
kind-duel = Дуель
kind-duel-rated = Рейтингова дуель
kind-duel-unrated = Дуель без рейтингу
kind-party = Вечірка
kind-party-round = Вечірка, раунд { $round }

rules-undrawn = Правила випадуть на початку гри.
challenge-named = ⚔️ { $host } кидає виклик! Суперник — { $guest }.
challenge-open = ⚔️ { $host } кидає виклик усім охочим!
terms-named-starts = Починає { $starter } · { $clock } на хід
terms-guest-starts = Починає той, хто прийме · { $clock } на хід
terms-toss = Хто почне, вирішить жереб · { $clock } на хід
terms-party = Програєш раунд — вибуваєш · { $clock } на хід
lobby-call = 🎉 { $host } збирає гравців. Долучайся!
lobby-seated = За столом { $seated } із { $seats }: { $players }
offer-lapses = Термін спливе { $moment }
offer-ends = Пропозиція діє до { $time }.

closed-declined = { $guest } відхиляє виклик від { $host }.
closed-cancelled =
    { $party ->
        [yes] Вечірку від { $host } скасовано.
       *[no] Виклик від { $host } скасовано.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ Вечірка від { $host } так і не почалася.
       *[no] ⌛ Виклик від { $host } лишився без відповіді.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 Модератор зупинив вечірку від { $host }.
       *[no] 🛑 Модератор зняв виклик від { $host }.
    }

turn = 👉 Ходить { $mover }
turn-yours = 👉 Твій хід
turn-thinking = 💭 { $computer } думає…
offer-of-start = Починаєш ти, якщо не натиснеш **Віддати хід**.
choice-of-start = Виграти дає змогу лише один вибір: ходи одразу або натисни **Віддати хід**.
clock-ends = ⏱️ Час на хід: { $clock }, до { $time }.
puzzle-terms = Одна спроба проти Майстра. Виграти можна.
retry-begins = 🔁 Спробуй ще раз звідси.
party-round-begins = 🔄 Почався раунд { $round }.
party-circle = У грі { $left } із { $players }: { $circle }
party-out = Поза грою: { $players }
party-order = Підсумкові місця: { $places }
party-place = **{ $place }.** { $name }

result-won = 🏆 Перемагає { $winner }
result-lost = 💥 Програє { $loser }
result-lapsed = ⌛ Без результату
result-stopped = 🛑 Без результату

ending-landed = { $name } влучає точно в { $end }.
ending-day-over = День цієї задачі минув.
ending-idle = Ніхто не ходив 7 днів.
ending-stopped = Модератор зупинив гру.

exit-resigned = { $name } здається.
exit-timed-out = { $name }: час вийшов.
exit-said = { $name } називає { $end }.
exit-passed = { $name } заходить за { $end }.
exit-had-to-say = { $name } мусить назвати { $said }.
exit-had-to-pass = { $name } мусить вийти за { $end }.

puzzle-streak =
    { $days ->
        [one] 🔥 Серія: { $days } день
        [few] 🔥 Серія: { $days } дні
       *[other] 🔥 Серія: { $days } днів
    }
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), орієнтовний
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = Рейтинги не змінилися.
unrated-no-server = Без рейтингу: він є лише на серверах.
unrated-chosen-start = Без рейтингу: перший хід обрано, а не розіграно.
unrated-forced = Без рейтингу: крок лише один, тож усі ходи вимушені.
unrated-too-short = Без рейтингу: гра коротша за три найбільші кроки.
unrated-played-enough =
    { $games ->
        [one] Без рейтингу: ця пара сьогодні вже зіграла { $games } рейтингову гру.
        [few] Без рейтингу: ця пара сьогодні вже зіграла { $games } рейтингові гри.
       *[other] Без рейтингу: ця пара сьогодні вже зіграла { $games } рейтингових ігор.
    }
unrated-unplayed = Без рейтингу: гра скінчилася, до ладу не почавшись.
unrated-toss = Без рейтингу: переможена сторона не мала жодного виграшного ходу, тож усе вирішив жереб. Майстерність вирішує в `/ngame match`.
rematch-withdrawn = Ти більше не чекаєш на реванш.
rematch-waiting = 🔁 Реванш? Чекаємо: { $players }.
rematch-needs-another = 🔁 Реванш? Потрібен ще один гравець.

ping-challenged = ⚔️ { $name }, тобі кинули виклик.
ping-accepted-first = ⚔️ { $name }, твій виклик прийнято. Ти починаєш.
ping-accepted-second = ⚔️ { $name }, твій виклик прийнято. Починає суперник.
ping-begun = ⚔️ { $players }, гра почалася. Перший хід робить { $mover }.
ping-begun-first = ⚔️ { $name }, твоя гра почалася. Ти починаєш.
ping-turn = 👉 { $name }, твій хід. Сума: { $total }.
ping-reminder = ⏰ { $name }, половина часу минула. Твій хід: { $link }
board-replaced = { $game }: дивись новіше поле
board-elsewhere = Ця гра триває в { $channel }. Щоб продовжити, введи там `/ngame board`.
left-game = Ти більше не в грі **{ $game }** і можеш почати іншу.
puzzle-stopped = 🛑 Приватну гру, яку веде { $name }, зупинено.

challenges-allowed = Інші учасники можуть кидати тобі виклик.
challenges-refused = Ніхто не зможе викликати тебе особисто, на жодному сервері. Змінити це: `/ngame challenges allow:true`.

resign-rated = **Здатися?** Гра рейтингова, тож можна втратити очки.
resign-plain = **Здатися в цій грі?**
resign-which = **У тебе тут кілька ігор. З якої хочеш вийти?**

history-empty = Ходів ще немає.
history-last = Останні ходи: { $shown } із { $made }.
history-in-file = Усі ходи ({ $made }) — у файлі.
history-needs-files = Для решти потрібен дозвіл «Прикріплювати файли».
column-round = Раунд
column-seat = Хто
column-step = Крок
column-total = Сума
