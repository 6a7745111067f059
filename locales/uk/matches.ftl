### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Матч
game-rated-match = Рейтинговий матч
match-length =
    { $games ->
        [1] Одна гра
        [few] Максимум { $games } гри
       *[other] Максимум { $games } ігор
    }
kind-match-game = Гра { $game } з { $games }
rules-fresh = У кожній грі нові правила: їх видно на старті.
terms-match = { $length } · { $clock } на хід
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }

ready-call =
    { $first ->
        [yes] Щоб почати, кожен має натиснути **До гри**.
       *[no] Для наступної гри кожен має натиснути **До гри**.
    }
ready-waiting = Чекаємо: { $name }.
ping-get-ready = ⚔️ { $players }, матч чекає. Треба натиснути «До гри» на його полі.

result-match-won = 🏆 { $winner } виграє матч
match-resigned = { $name } здає матч.
match-absent = { $name }: «До гри» не натиснуто вчасно.
match-lead = Ніхто не натиснув «До гри», тож перемагає той, хто вів у рахунку.
match-abandoned = Ніхто не натиснув «До гри» вчасно.
match-stopped = Матч скасовано.

resign-match-game = **Здати цю гру?** Суперник виграє її, а з нею, можливо, і матч.
resign-match = **Здати весь матч?** Його виграє суперник.
left-match-game = Цю гру здано. Матч триває, якщо не здасися ще раз.
