begins-advice = Вкажи в `begins` час від 10 секунд до 7 днів, як-от `2h` або `3d`. Якщо сервер має часовий пояс, підійде й `20:00`.
begins-unreadable = { $typed } не схоже ні на час доби, ні на тривалість.
begins-too-soon = { $typed } — це вже в минулому або надто скоро.
begins-too-late = { $typed } — це більш ніж за 7 днів.
refused-no-zone = Для часу доби потрібен часовий пояс сервера. Адмін може задати його, як-от `/ngame-admin settings timezone:Europe/London`. А поки вкажи тривалість, як-от `begins:2h`.
suggestion-time =
    { $time } ({ $weekday ->
        [1] понеділок
        [2] вівторок
        [3] середа
        [4] четвер
        [5] п’ятниця
        [6] субота
       *[other] неділя
    })
refused-weekly-needs-begins = Щотижневому турніру потрібен час. Додай `begins`, як-от `begins:2h`, і він повторюватиметься в цей час щотижня.
refused-weekly-needs-manager = Щотижневий турнір може створити лише учасник із дозволом «Керувати сервером». Прибери `weekly`, щоб провести один.
refused-already-entered = Ти вже в турнірі. Я покличу тебе, коли настане час твого матчу.
tournament-begins = Почнеться сам { $moment }
weekly-begins = Почнеться { $moment }, далі щотижня
tournament-delayed = ⏳ Він почнеться, щойно завершиться інший турнір у цьому каналі.
tournament-reminder = ⏰ Ваш турнір почнеться { $moment }. Будьте тут, щоб натиснути «До гри».
tournament-too-few = ⌛ Учасників було менше ніж { $least }, тому турнір не відбувся.
weekly-lapsed = Так було { $weeks } тижні поспіль, тому щотижневу серію завершено.
weekly-cancelled = Наступного тижня турніру вже не буде.
refused-tournament-begun = Турнір почався, тож склад уже не змінити. Щоб вибути, скористайся `/ngame resign`.
entrant-put-out = За рішенням модератора { $name } вибуває з турніру.
champion-terms = Для титулу треба виграти фінал і хоча б один матч, у якому ходили обоє.
button-bracket = Сітка
bout-watch = дивитися
bracket-more = **Сітка** покаже ще { $more }.
game-weekly-tournament = Щотижневий турнір
pairing-terms = Хто не встигне, той вибуває.
