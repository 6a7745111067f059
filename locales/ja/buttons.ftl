### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = 受ける
button-decline = 断る
button-cancel = キャンセル
button-refuse = 今後の挑戦を拒否
button-join = 参加
button-leave = 抜ける
button-begin = 開始
button-other = その他…
button-hint = ヒント
button-undo = 待った
button-resign = 降参
button-confirm-resign = 降参する
button-go-second = 後手にする
button-ready = 準備OK
button-withdraw = 取り下げ
button-refresh = 更新
button-rematch = 再戦
button-review = 振り返り
button-retry = やり直し
button-share = 共有
button-show = 盤面を表示
button-play = プレイ
button-ladder = ラダー
button-next-level = 次のレベル
button-try-again = もう一度
button-results = 結果
button-close = 締め切る
button-explain = 解説
button-previous = 前へ
button-next = 次へ
button-more = もっと見る
button-show-tournament = トーナメントを表示
button-new-season = 新シーズンを開始
button-erase = サーバーのデータを消去
button-daily = デイリー
button-table = テーブル
button-forget = 自分のデータを消去
button-show-numbered = 盤面 { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }：{ $game }
form-title = { $total }からの一手
form-total = 新しい合計
form-step = 足す数
form-unavailable = 入力には `/move` を使います。
suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }、負け)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (合計{ $total }、負け)
       *[no] { $number } (合計{ $total })
    }
