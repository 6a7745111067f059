### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Матч
game-rated-match = Рейтинговый матч
match-length =
    { $games ->
        [1] Одна игра
        [3] До 2 побед
        [5] До 3 побед
        [7] До 4 побед
       *[other] Из { $games } игр
    }
kind-match-game = Игра { $game } из { $games }
rules-fresh = В начале каждой игры выпадают новые правила.
terms-match = { $length } · { $clock } на ход
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }

ready-call =
    { $first ->
        [yes] Оба игрока должны нажать **К игре**, чтобы начать.
       *[no] Оба игрока должны нажать **К игре**, чтобы продолжить матч.
    }
ready-waiting = Ждём: { $name }.
ping-get-ready = ⚔️ { $players }, матч ждёт. Нужно нажать «К игре» на его поле.

result-match-won = 🏆 { $winner } выигрывает матч
match-resigned = { $name } сдаёт матч.
match-absent = { $name }: кнопка «К игре» не нажата вовремя.
match-lead = Никто не нажал «К игре», поэтому побеждает тот, кто вёл в счёте.
match-abandoned = Никто не нажал «К игре» вовремя.
match-stopped = Матч отменён.

resign-match-game = **Сдать эту игру?** Соперник выиграет её, а с ней, возможно, и матч.
resign-match = **Сдать весь матч?** Его выиграет соперник.
left-match-game = Эта игра сдана. Матч продолжается, если не сдашься ещё раз.
