### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · `help` でコマンド一覧、`q` で終了
terminal-thinking = 合計{ $total }。コンピューターが考え中…
terminal-not-text = その行にはUTF-8ではないバイトがあるため、無視しました。もう一度入力してください。
choice-custom = custom: 自分で数を決める
choice-demo = demo：模擬チャンネルでボットの全機能を試す
choice-play = play：コンピューターと対戦する
choice-setup = setup：ボットをDiscordに接続する
ask-activity = 何をしますか？
ask-game = どのゲームにしますか？
ask-minimum = 足す数の最小は？
ask-maximum = 足す数の最大は？
ask-base = 数え始める数は？
ask-final = 終わりの数は？
ask-goal = その数を避けますか、目指しますか？
ask-difficulty = 強さは？
ask-first = 先手はどちら？（y: あなた、n: コンピューター）
ask-again = もう一度遊びますか？（`new` でメニューへ）
wrong-choice = それは一覧にありません。番号か名前を入力してください。
wrong-number = 整数を1つだけ入力してください。
wrong-again = そのゲームは終了しました。もう一度なら y、終了なら n、メニューなら new、またはボタンの言葉を入力してください。
solve-past-the-end = { $total }ではゲームが終わっています。`--at` は最後の安全な数{ $last_safe }以下にしてください。
solve-too-far-back = 足す数のリストで解けるのは、終わりとの差が{ $most }以内の数だけです。`--at` は{ $lowest }以上にしてください。
solve-out-of-range = { $total }は範囲外です。`--at` は±10^15以内にしてください。
solve-moves-after-the-end = ゲームは{ $end }で終わっています。{ $total }以降を `{ $flag }` から外してください。
solve-no-such-step = { $from }から{ $to }へ進める手はありません。`{ $flag }` には、言われた合計を順にすべて並べてください。
solve-unwritten = { $path }に書き込めませんでした：{ $cause }
solve-unprinted = 出力できませんでした：{ $cause }

demo-greeting = **ngame demo** · ここは模擬チャンネルで、何も保存されません。あなたは{ $name }です。コマンド、数、ボタンの文字を入力してください。`q` で終了します。
demo-other-speaker = 別の人として発言するには、`bob: 2` のように行の先頭に名前を書きます。
demo-private = これは{ $name }だけに表示されています。
demo-moment = { $span }後
demo-full = デモに参加できるのは{ $most }人までです。すでに使った名前を使ってください。
