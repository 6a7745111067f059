### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = マッチ
game-rated-match = マッチ（レート戦）
match-length =
    { $games ->
        [1] 1本勝負
       *[other] { $games }本勝負
    }
kind-match-game = ゲーム { $game }/{ $games }
rules-fresh = ルールはゲームごとに変わり、開始時に表示されます。
terms-match = { $length } · 1手{ $clock }
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }
ready-call =
    { $first ->
        [yes] 2人とも **準備OK** を押すと開始します。
       *[no] 2人とも **準備OK** を押すと次のゲームに進みます。
    }
ready-waiting = { $name }を待っています。
ping-get-ready = ⚔️ { $players }、マッチの時間です。盤面の「準備OK」を押してください。
result-match-won = 🏆 { $winner }がマッチに勝利
match-resigned = { $name }がマッチを棄権しました。
match-absent = { $name }は時間内に「準備OK」を押しませんでした。
match-lead = 誰も「準備OK」を押さなかったため、リードしていた側の勝ちです。
match-abandoned = 誰も時間内に「準備OK」を押しませんでした。
match-stopped = マッチは中止されました。
resign-match-game = **このゲームで降参しますか？** 相手の1勝となり、マッチの負けが決まることもあります。
resign-match = **マッチごと降参しますか？** 相手の勝ちになります。
left-match-game = そのゲームは降参しました。もう一度降参しない限り、マッチは続きます。
