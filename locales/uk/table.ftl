### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Стіл, раунд { $round }
table-round-lost = 💥 { $name } мусить назвати { $said }!
table-round-won = 🏆 { $name } називає { $said } і виграє раунд!
table-round-blundered = 💥 { $name } називає { $said }!
table-unforced = 🤦 А було ж безпечне число.
table-lost-again = 🙈 Уже { $rounds } поспіль.
table-won-again = 🔥 Уже { $rounds } поспіль.
table-thanks-to = 😈 З любов’ю, { $name }.
table-earlier-round = Раунд { $round }: { $result }
table-tally-lost = Програно раундів: { $tally }
table-tally-won = Виграно раундів: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Далі: { $next } · за столом: { $seated }
table-alone = Комп’ютер займає місце, доки хтось не долучиться.
table-asleep = 💤 Час вийшов: { $players }. Кнопка «Долучитися» поверне за стіл.
table-empty = За столом нікого. Натисни число, щоб почати лічбу.
table-round-over = Раунд { $round } закінчився так:
table-lapsed = ⌛ Цей стіл закрився після 7 днів без гравців.
table-closed = Цей стіл закрито.
refused-not-seated = Ти не маєш місця за столом цього каналу. Натисни «Долучитися» на його полі, щоб сісти.
refused-already-seated = Ти вже маєш місце. Натисни число, коли буде твій хід.
refused-table-full = Усі місця ({ $seats }) зайнято. Зачекай на вільне або відкрий стіл в іншому каналі.
refused-table-in-use = За столом цього каналу грають інші, тож змінити правила може лише учасник із дозволом «Керувати повідомленнями». Долучайся або обери інший канал.
refused-table-clock = За столом на хід дається щонайбільше 10 хвилин. Обери коротший `clock`, як-от `1m`.
