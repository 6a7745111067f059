### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · 数取りゲーム
help-intro = 1つの合計に、順番に数を足していきます。「21」では1～3を足し、21以上にした人の負けです。
help-commands =
    `/ngame start` コンピューター戦
    `/ngame ladder` 全20レベル
    `/ngame daily` 今日のパズル
    `/ngame challenge`, `match` 友達と
    `/ngame party`, `tournament` 大勢で
    `/ngame puzzle` みんなに出題
    `/move 14` またはボタンを押す
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` 勝ち方
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` プライバシー
    `/ngame stop` モデレーター用
help-example =
    `game` を選ぶか、自分でルールを決めよう：
    `/ngame start min:2 max:5 final:40`
help-terminal =
    数を入力して手を進めるか、ボタンの言葉を入力します。
    `hint`, `undo`, `review`, `explain`: 勝ち方を学ぶ
    `go second`: コンピューターに先手を譲る
    `ladder`: 全20レベル
    `board`, `history`, `stats`: これまでを見る
    `resign`: 降参する
    `new`: ゲーム後にメニューへ戻る
    `q`: 終了
forget-question = **ngameに保存されたあなたのデータをすべて消去しますか？**
forget-warning = すべてのサーバーで、ゲーム・成績・レート・連勝・レベル・優勝記録が消えます。進行中のゲームは降参扱いで終わり、あなたへの挑戦は再び許可されます。元には戻せません。
forget-done = 完了しました。ngameに保存されていたあなたのデータをすべて消去しました。
