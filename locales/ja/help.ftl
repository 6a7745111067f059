### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · 数取りゲーム
help-intro = 1つの合計に、順番に数を足していきます。「21」では1、2、3のどれかを足し、21以上にした人の負けです。
help-ways =
    `/ngame start` コンピューターと対戦します。
    `/ngame ladder` 26のレベルで学びます。
    `/ngame daily` 今日のパズルを解きます。
    `/ngame challenge` 2人で1ゲーム戦います。
    `/ngame match` 2人で、毎回違うルールの数ゲームを戦います。
    `/ngame table` みんなで何ラウンドも数えます。出入りは自由です。
    `/ngame party` 負けた人から脱落し、最後の1人を決めます。
    `/ngame tournament` マッチを勝ち抜いて優勝を競います。
    `/ngame puzzle` 全員が同じゲームでコンピューターに挑みます。
help-forget = `/ngame forget` で自分のデータを消去できます。
help-example =
    `game` を選ぶか、自分でルールを決めよう：
    `/ngame start min:2 max:5 final:40`
help-terminal =
    数を入力して手を進めるか、ボタンの言葉を入力します。
    `hint`, `undo`, `review`, `explain`: 勝ち方を学ぶ
    `go second`: コンピューターに先手を譲る
    `ladder`: 全26レベル
    `board`, `history`, `stats`: これまでを見る
    `resign`: 降参する
    `new`: ゲーム後にメニューへ戻る
    `q`: 終了
help-privacy-policy = [プライバシーポリシー]({ $url })をご覧ください。
forget-question = **ngameに保存されたあなたのデータをすべて消去しますか？**
forget-warning = すべてのサーバーで、ゲーム・成績・レート・連勝・レベル・優勝記録が消えます。進行中のゲームは降参扱いで終わり、あなたへの挑戦は再び許可されます。元には戻せません。
forget-done = 完了しました。ngameに保存されていたあなたのデータをすべて消去しました。
