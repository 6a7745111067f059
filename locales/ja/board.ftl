### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }・アシストあり
kind-puzzle = パズル
kind-duel = デュエル
kind-duel-rated = デュエル（レート戦）
kind-duel-unrated = デュエル（レートなし）
kind-party = パーティー
kind-party-round = パーティー・ラウンド{ $round }
rules-undrawn = ルールは開始時に抽選されます。
challenge-named = ⚔️ { $host }が{ $guest }に挑戦！
challenge-open = ⚔️ { $host }が対戦相手を募集中！
terms-named-starts = 先手は{ $starter } · 1手{ $clock }
terms-guest-starts = 受けた人が先手 · 1手{ $clock }
terms-toss = 先手はコイントスで決定 · 1手{ $clock }
terms-party = ラウンドで負けたら脱落 · 1手{ $clock }
lobby-call = 🎉 { $host }が主催中。参加しよう！
lobby-seated = 参加者 { $seated }/{ $seats }人：{ $players }
offer-lapses = 期限：{ $moment }
offer-ends = 受付は{ $time }までです。
closed-declined = { $guest }は{ $host }の挑戦を断りました。
closed-cancelled =
    { $party ->
        [yes] { $host }のパーティーは中止されました。
       *[no] { $host }の挑戦は取り消されました。
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ { $host }のパーティーは開始前に期限が切れました。
       *[no] ⌛ { $host }の挑戦は返事がないまま期限が切れました。
    }
closed-stopped =
    { $party ->
        [yes] 🛑 モデレーターが{ $host }のパーティーを中止しました。
       *[no] 🛑 モデレーターが{ $host }の挑戦を中止しました。
    }
turn = 👉 { $mover }の番
turn-yours = 👉 あなたの番
turn-thinking = 💭 { $computer }が考え中…
offer-of-start = 先手はあなたです。ゆずるなら **後手にする** を押してください。
choice-of-start = 勝てる選択は1つだけ。先に動くか、**後手にする** を押しましょう。
clock-ends = ⏱️ 持ち時間は{ $clock }、{ $time }までです。
puzzle-terms = 上級との一発勝負。勝ち筋は必ずあります。
retry-begins = 🔁 ここからやり直そう。
party-round-begins = 🔄 ラウンド{ $round }が始まりました。
party-circle = 残り{ $left }/{ $players }人：{ $circle }
party-out = 脱落：{ $players }
party-order = 最終順位：{ $places }
party-place = **{ $place }.** { $name }
result-won = 🏆 { $winner }の勝ち
result-lost = 💥 { $loser }の負け
result-lapsed = ⌛ 勝敗なし
result-stopped = 🛑 勝敗なし
ending-landed = { $name }が{ $end }ぴったりにしました。
ending-day-over = このパズルは締切を過ぎました。
ending-idle = 7日間、誰も手を進めませんでした。
ending-stopped = モデレーターがゲームを中止しました。
exit-resigned = { $name }が降参。
exit-timed-out = { $name }が時間切れ。
exit-said = { $name }が{ $end }を言いました。
exit-passed = { $name }が{ $end }を超えました。
exit-had-to-say = { $name }が{ $said }を言わされました。
exit-had-to-pass = { $name }は{ $end }を超えるしかありませんでした。
puzzle-streak = 🔥 連勝：{ $days }日
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }) 暫定
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = レートの変動はありません。
unrated-no-server = レートなし：レートはサーバー内だけのものです。
unrated-chosen-start = レートなし：コイントスをせず、先手を指定した対戦です。
unrated-forced = レートなし：足す数が1種類で、選ぶ余地がありません。
unrated-too-short = レートなし：終わりまでの距離が、足す数の最大値の3倍未満です。
unrated-played-enough = レートなし：この2人は今日すでにレート戦を{ $games }回しています。
unrated-unplayed = レートなし：勝負が本格的に始まる前に終わりました。
unrated-toss = レートなし：敗者には一度も勝ち筋がなく、コイントスで決まった勝負でした。実力勝負は `/ngame match` で。
rematch-withdrawn = 再戦の申し込みを取り下げました。
rematch-waiting = 🔁 再戦する？ { $players }を待っています。
rematch-needs-another = 🔁 再戦する？ あと1人必要です。
ping-challenged = ⚔️ { $name }、挑戦が届きました。
ping-accepted-first = ⚔️ { $name }、挑戦が成立しました。あなたが先手です。
ping-accepted-second = ⚔️ { $name }、挑戦が成立しました。あなたは後手です。
ping-begun = ⚔️ { $players }、ゲーム開始です。先手は{ $mover }。
ping-begun-first = ⚔️ { $name }、ゲーム開始です。あなたが先手です。
ping-turn = 👉 { $name }、あなたの番です。合計は{ $total }。
ping-reminder = ⏰ { $name }、持ち時間が半分を切りました。あなたの番です: { $link }
board-replaced = { $game }：新しい盤面を見てください
board-elsewhere = このゲームは{ $channel }で進行中です。続けるには、そこで `/ngame board` を使ってください。
left-game = **{ $game }** から抜けました。別のゲームを始められます。
puzzle-stopped = 🛑 { $name }の非公開ゲームを中止しました。
challenges-allowed = ほかのメンバーからの挑戦を受け付けます。
challenges-refused = どのサーバーでも、名指しの挑戦は届きません。`/ngame challenges allow:true` で変更できます。
resign-rated = **降参しますか？** レート戦なので、レートが下がることがあります。
resign-plain = **降参しますか？**
resign-which = **ここでは複数のゲームに参加中です。どれを抜けますか？**
history-empty = まだ1手も進んでいません。
history-last = 全{ $made }手のうち最後の{ $shown }手。
history-in-file = 全{ $made }手はファイルにあります。
history-needs-files = 残りの表示には「ファイルを添付」権限が必要です。
column-round = ラウンド
column-seat = 席
column-step = 足す数
column-total = 合計
