### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, с подсказками
kind-puzzle = Задача
kind-duel = Дуэль
kind-duel-rated = Рейтинговая дуэль
kind-duel-unrated = Дуэль без рейтинга
kind-party = Вечеринка
kind-party-round = Вечеринка, раунд { $round }

rules-undrawn = Правила выпадут в начале игры.
challenge-named = ⚔️ { $host } бросает вызов! Соперник — { $guest }.
challenge-open = ⚔️ { $host } бросает вызов всем!
terms-named-starts = Начинает { $starter } · { $clock } на ход
terms-guest-starts = Начинает принявший вызов · { $clock } на ход
terms-toss = Кто начнёт, решит жребий · { $clock } на ход
terms-party = Проигравший раунд выбывает · { $clock } на ход
lobby-call = 🎉 { $host } собирает игроков. Заходи!
lobby-seated = За столом { $seated } из { $seats }: { $players }
offer-lapses = Истекает { $moment }
offer-ends = Предложение действует до { $time }.

closed-declined = { $guest } отклоняет вызов от { $host }.
closed-cancelled =
    { $party ->
        [yes] Вечеринка у { $host } отменена.
       *[no] Вызов от { $host } отменён.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ Вечеринка у { $host } так и не началась.
       *[no] ⌛ Вызов от { $host } остался без ответа.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 Вечеринка у { $host } остановлена модератором.
       *[no] 🛑 Вызов от { $host } снят модератором.
    }

turn = 👉 Ходит { $mover }
turn-yours = 👉 Твой ход
turn-thinking = 💭 { $computer } думает…
offer-of-start = Начинаешь ты, если не нажмёшь **Уступить ход**.
choice-of-start = Выиграть позволяет лишь один выбор: ходи сразу или нажми **Уступить ход**.
clock-ends = ⏱️ Время на ход: { $clock }, до { $time }.
puzzle-terms = Одна попытка против Мастера. Выиграть можно.
retry-begins = 🔁 Попробуй ещё раз с этого места.
party-round-begins = 🔄 Начался раунд { $round }.
party-circle = В игре { $left } из { $players }: { $circle }
party-out = Вне игры: { $players }
party-order = Итоговые места: { $places }
party-place = **{ $place }.** { $name }

result-won = 🏆 Побеждает { $winner }
result-lost = 💥 Проигрывает { $loser }
result-lapsed = ⌛ Без результата
result-stopped = 🛑 Без результата

ending-landed = { $name } попадает ровно в { $end }.
ending-day-over = День этой задачи прошёл.
ending-idle = Никто не ходил 7 дней.
ending-stopped = Игра остановлена модератором.

exit-resigned = { $name } сдаётся.
exit-timed-out = { $name }: время вышло.
exit-said = { $name } называет { $end }.
exit-passed = { $name } заходит за { $end }.
exit-had-to-say = { $name } поневоле называет { $said }.
exit-had-to-pass = { $name } поневоле выходит за { $end }.

puzzle-streak =
    { $days ->
        [one] 🔥 Серия: { $days } день
        [few] 🔥 Серия: { $days } дня
       *[other] 🔥 Серия: { $days } дней
    }
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), предварительный
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = Рейтинги не изменились.
unrated-no-server = Без рейтинга: он ведётся только на серверах.
unrated-chosen-start = Без рейтинга: первый ход выбран без жребия.
unrated-forced = Без рейтинга: шаг только один, все ходы вынужденные.
unrated-too-short = Без рейтинга: игра короче трёх наибольших шагов.
unrated-played-enough =
    { $games ->
        [one] Без рейтинга: у этой пары сегодня уже { $games } рейтинговая игра.
        [few] Без рейтинга: у этой пары сегодня уже { $games } рейтинговые игры.
       *[other] Без рейтинга: у этой пары сегодня уже { $games } рейтинговых игр.
    }
unrated-unplayed = Без рейтинга: игра кончилась, толком не начавшись.
unrated-toss = Без рейтинга: у проигравшей стороны не было ни одного выигрышного хода, всё решил жребий. Мастерство решает в `/ngame match`.
rematch-withdrawn = Ты больше не ждёшь реванша.
rematch-waiting = 🔁 Реванш? Ждём: { $players }.
rematch-needs-another = 🔁 Реванш? Нужен ещё один игрок.

ping-challenged = ⚔️ { $name }, тебе бросили вызов.
ping-accepted-first = ⚔️ { $name }, твой вызов принят. Ты начинаешь.
ping-accepted-second = ⚔️ { $name }, твой вызов принят. Начинает соперник.
ping-begun = ⚔️ { $players }, игра началась. Первый ход делает { $mover }.
ping-begun-first = ⚔️ { $name }, твоя игра началась. Ты начинаешь.
ping-turn = 👉 { $name }, твой ход. Сумма — { $total }.
ping-reminder = ⏰ { $name }, половина времени прошла. Твой ход: { $link }
board-replaced = { $game }: смотри новое поле
board-elsewhere = Эта игра идёт в { $channel }. Чтобы продолжить, введи там `/ngame board`.
left-game = Ты больше не в игре **{ $game }** и можешь начать другую.
puzzle-stopped = 🛑 Приватная игра у { $name } остановлена.

challenges-allowed = Другие участники могут бросать тебе вызов.
challenges-refused = Никто не сможет вызвать тебя лично, ни на одном сервере. Изменить это: `/ngame challenges allow:true`.

resign-rated = **Сдаться?** Игра рейтинговая, так что можно потерять очки.
resign-plain = **Сдаться в этой игре?**
resign-which = **У тебя здесь несколько игр. Из какой хочешь выйти?**

history-empty = Ходов пока нет.
history-last = Последние ходы: { $shown } из { $made }.
history-in-file = Все ходы ({ $made }) — в файле.
history-needs-files = Для остального нужно право «Прикреплять файлы».
column-round = Раунд
column-seat = Игрок
column-step = Шаг
column-total = Сумма
