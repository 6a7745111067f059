### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Стол, раунд { $round }
table-round-lost = 💥 { $name } поневоле называет { $said }!
table-round-won = 🏆 { $name } называет { $said } и выигрывает раунд!
table-round-blundered = 💥 { $name } называет { $said }!
table-unforced = 🤦 А ведь было безопасное число.
table-lost-again = 🙈 Уже { $rounds } подряд.
table-won-again = 🔥 Уже { $rounds } подряд.
table-thanks-to = 😈 С любовью, { $name }.
table-earlier-round = Раунд { $round }: { $result }
table-tally-lost = Проиграно раундов: { $tally }
table-tally-won = Выиграно раундов: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Далее: { $next } · за столом: { $seated }
table-alone = Компьютер занимает место, пока кто-нибудь не войдёт.
table-asleep = 💤 Время вышло: { $players }. Кнопка «Войти» вернёт за стол.
table-empty = За столом никого. Нажми на число, чтобы начать счёт.
table-round-over = Раунд { $round } закончился так:
table-lapsed = ⌛ Этот стол пустовал 7 дней и закрылся.
table-closed = Этот стол закрыт.
refused-not-seated = У тебя нет места за столом этого канала. Нажми «Войти» на его поле, чтобы сесть.
refused-already-seated = У тебя уже есть место. Нажми на число, когда будет твой ход.
refused-table-full = Все места ({ $seats }) заняты. Дождись свободного или открой стол в другом канале.
refused-table-in-use = За столом этого канала играют другие, поэтому менять правила может только участник с правом «Управлять сообщениями». Присоединяйся или выбери другой канал.
refused-table-clock = За столом на ход даётся не больше 10 минут. Укажи `clock` покороче, например `1m`.
