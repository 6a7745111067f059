### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · 数取りゲーム
help-intro = 1つの合計に、順番に数を足していきます。「21」では1、2、3のどれかを足し、21以上にした人の負けです。
help-alone = 🎲 **コンピューターと対戦**
help-friend = ⚔️ **友達と対戦**
help-group = 🎉 **みんなで遊ぶ**
help-in-game = 👆 **手を進める・振り返る**
help-learn = 💡 **勝ち方を学ぶ**
help-records = 📊 **成績を見る**
help-privacy = 🔒 **プライバシーを守る**
help-server = 🛠️ **このサーバーを管理する**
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
