begins-advice = Укажи в `begins` срок от 10 секунд до 7 дней, например `2h` или `3d`. Если у сервера есть часовой пояс, подойдёт и `20:00`.
begins-unreadable = { $typed } не похоже ни на время суток, ни на срок.
begins-too-soon = { $typed } — это уже в прошлом или слишком скоро.
begins-too-late = { $typed } — это больше чем через 7 дней.
refused-no-zone = Для времени суток нужен часовой пояс сервера. Админ может задать его, например `/ngame-admin settings timezone:Europe/London`. А пока укажи срок, например `begins:2h`.
suggestion-time =
    { $time } ({ $weekday ->
        [1] понедельник
        [2] вторник
        [3] среда
        [4] четверг
        [5] пятница
        [6] суббота
       *[other] воскресенье
    })
refused-weekly-needs-begins = Еженедельному турниру нужно время. Добавь `begins`, например `begins:2h`, и он будет повторяться в это время каждую неделю.
refused-weekly-needs-manager = Еженедельный турнир может создать только участник с правом «Управлять сервером». Убери `weekly`, чтобы провести один.
refused-already-entered = Ты уже в турнире. Я позову тебя, когда подойдёт твой матч.
tournament-begins = Начнётся сам { $moment }
weekly-begins = Начнётся { $moment }, затем каждую неделю
tournament-delayed = ⏳ Он начнётся, как только закончится другой турнир в этом канале.
tournament-reminder = ⏰ Ваш турнир начнётся { $moment }. Будьте здесь, чтобы нажать «К игре».
tournament-too-few = ⌛ Участников было меньше { $least }, поэтому турнир не состоялся.
weekly-lapsed = Так было { $weeks } недели подряд, поэтому еженедельная серия окончена.
weekly-cancelled = На следующей неделе турнира уже не будет.
refused-tournament-begun = Турнир начался, состав уже не изменить. Чтобы выбыть, используй `/ngame resign`.
entrant-put-out = По решению модератора { $name } выбывает из турнира.
champion-terms = Для титула нужно выиграть финал и хотя бы один матч, в котором ходили оба.
button-bracket = Сетка
bout-watch = смотреть
bracket-more = **Сетка** покажет ещё { $more }.
game-weekly-tournament = Еженедельный турнир
pairing-terms = Кто не успеет, тот выбывает.
