### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = Я не можу сам писати в цей канал, тож не зміг би оновлювати картку. Попроси адміна додати ngame на сервер і надати тут дозволи «Переглядати канал» і «Надсилати повідомлення».
refused-too-many-cards = Більше задач і турнірів відкрити не можна: у тебе їх уже { $cards }. Закрий щось або зачекай: задача закривається через 7 днів.
refused-card-gone = Цього вже немає: я не маю тут такого запису. Створи нове: `/ngame puzzle` або `/ngame tournament`.
refused-not-host-or-moderator = Це може лише { $host } або учасник із дозволом «Керувати повідомленнями».
card-replaced = Ця картка тепер нижче в каналі.

card-heading = 🧩 { $game }
card-terms = Обіграй комп’ютер на складності «Майстер»: гру бачиш лише ти, спроб скільки завгодно. Хто починає, обираєш ти.
card-turnout = Спробували: **{ $tried }** · Виграли: **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } спроба
        [few] { $name } · { $tries } спроби
       *[other] { $name } · { $tries } спроб
    }
card-closes = Автор: { $host } · закриється { $moment }
card-closed = Автор: { $host } · закрито
card-was-closed = Задачу закрито. За мить це з’явиться на картці разом із кнопкою «Пояснити».
results-row =
    { $won ->
        [yes] ✅ { $name } · з { $tries }-ї спроби
       *[no] ⬜ { $name } · спроб: { $tries }
    }
results-row-helped = 💡 { $name } перемога з підказками · № { $tries }
results-page = Сторінка { $page } із { $pages }
try-counted = Твоя перемога — на картці задачі.
try-assisted = З цими правилами тобі вже допомагали. Перемога зарахується, але твого імені на картці не буде.
refused-card-open = Доки картку не закрито, допомоги в цій задачі немає. Пробуй далі: виграти можна.
refused-card-closed = Цю задачу закрито. Натисни «Пояснити», щоб побачити, як виграти.

game-tournament = Турнір
tournament-call = Турнір на вибування для { $least }–{ $places } гравців. Долучайся!
tournament-entrants = Учасників — **{ $joined }**: { $players }
tournament-joined = Ти в турнірі. Я покличу тебе тут, коли настане час твого матчу, і ти матимеш щонайменше 5 хвилин, щоб натиснути «До гри».
tournament-left = Ти більше не в турнірі.
tournament-begun = Турнір почався. Зараз будуть перші пари.
tournament-was-cancelled = Турнір скасовано. Розпочаті матчі можна дограти.
tournament-cancelled = 🛑 Цей турнір скасовано.
tournament-lapsed = ⌛ Цей турнір так і не почався.
tournament-won = 🏆 { $winner } виграє турнір
tournament-no-champion = ⌛ Чемпіона немає
tournament-hosted = Учасників: { $players }. Організатор: { $host }
round-name =
    { $places ->
        [2] Фінал
        [4] Півфінали
        [8] Чвертьфінали
        [16] 1/8 фіналу
        [32] 1/16 фіналу
       *[other] Топ-{ $places }
    }

bout-paired = { $one } – { $other }
bout-won = { $winner } > { $loser }
bout-void = ❌ { $one }, { $other }
bout-waiting = { $name } – …
bout-byes = Далі: { $players }

pairing-players = ⚔️ { $one } – { $other }
pairing-walkover = 🏆 { $winner } проходить далі.

refused-tournament-here = У цьому каналі вже є турнір. Дочекайся його кінця або обери інший канал.
refused-not-entered = Тебе немає в цьому турнірі. Натисни «Долучитися», щоб узяти участь.
refused-tournament-full = Усі місця ({ $places }) зайнято. Влаштуй ще один турнір в іншому каналі.
refused-too-few = Мінімум гравців для турніру — { $least }. Зачекай, доки ще хтось натисне «Долучитися».
refused-tournament-over = Цей турнір завершено. Влаштуй новий: `/ngame tournament`.
