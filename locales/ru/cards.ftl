### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = Я не могу сам писать в этот канал, а значит, и обновлять карточку. Попроси админа добавить ngame на сервер и дать здесь права «Просмотр канала» и «Отправлять сообщения».
refused-too-many-cards = У тебя уже максимум открытых задач и турниров: { $cards }. Закрой что-нибудь или подожди: задача закрывается через 7 дней.
refused-card-gone = Этого больше нет: у меня здесь не осталось записи. Начни заново: `/ngame puzzle` или `/ngame tournament`.
refused-not-host-or-moderator = Это может только { $host } или участник с правом «Управлять сообщениями».
card-replaced = Эта карточка теперь ниже в канале.

card-heading = 🧩 { $game }
card-terms = Обыграй компьютер на сложности «Мастер»: игру видишь только ты, попыток сколько угодно. Кто начинает, решаешь ты.
card-turnout = Пробовали: **{ $tried }** · Выиграли: **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } попытка
        [few] { $name } · { $tries } попытки
       *[other] { $name } · { $tries } попыток
    }
card-closes = Автор: { $host } · закроется { $moment }
card-closed = Автор: { $host } · закрыта
card-was-closed = Задача закрыта. Скоро это появится на карточке вместе с кнопкой «Объяснить».
results-row =
    { $won ->
        [yes] ✅ { $name } · с { $tries }-й попытки
       *[no] ⬜ { $name } · попыток: { $tries }
    }
results-row-helped = 💡 { $name } победа с подсказками · № { $tries }
results-page = Страница { $page } из { $pages }
try-counted = Твоя победа — на карточке задачи.
try-assisted = С этими правилами тебе уже помогали. Победа засчитается, но твоего имени на карточке не будет.
refused-card-open = Пока карточка открыта, помощи в этой задаче нет. Пробуй ещё: выиграть можно.
refused-card-closed = Задача закрыта. Нажми «Объяснить», чтобы узнать решение.

game-tournament = Турнир
tournament-call = Турнир на выбывание, { $least }–{ $places } чел. Заходи!
tournament-entrants = Участников — **{ $joined }**: { $players }
tournament-joined = Ты в турнире. Я позову тебя здесь, когда подойдёт твой матч, и у тебя будет не меньше 5 минут, чтобы нажать «К игре».
tournament-left = Ты больше не в турнире.
tournament-begun = Турнир начался. Сейчас появятся первые пары.
tournament-was-cancelled = Турнир отменён. Начатые матчи можно доиграть.
tournament-cancelled = 🛑 Этот турнир отменён.
tournament-lapsed = ⌛ Этот турнир так и не начался.
tournament-won = 🏆 { $winner } выигрывает турнир
tournament-no-champion = ⌛ Чемпиона нет
tournament-hosted = Участников: { $players }. Организатор: { $host }
round-name =
    { $places ->
        [2] Финал
        [4] Полуфиналы
        [8] Четвертьфиналы
        [16] 1/8 финала
        [32] 1/16 финала
       *[other] Топ-{ $places }
    }

bout-paired = { $one } – { $other }
bout-won = { $winner } > { $loser }
bout-void = ❌ { $one }, { $other }
bout-waiting = { $name } – …
bout-byes = ⏩ { $players }

pairing-players = ⚔️ { $one } – { $other }
pairing-walkover = 🏆 { $winner } проходит дальше.

refused-tournament-here = В этом канале уже есть турнир. Дождись его конца или выбери другой канал.
refused-not-entered = Тебя нет в этом турнире. Нажми «Войти», чтобы участвовать.
refused-tournament-full = Все места ({ $places }) заняты. Проведи ещё один турнир в другом канале.
refused-too-few = Минимум игроков для турнира — { $least }. Подожди, пока ещё кто-нибудь нажмёт «Войти».
refused-tournament-over = Этот турнир окончен. Проведи новый: `/ngame tournament`.
