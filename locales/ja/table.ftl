### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = テーブル・ラウンド{ $round }
table-round-lost = 💥 { $name }が{ $said }を言わされました！
table-round-won = 🏆 { $name }が{ $said }を言って、このラウンドに勝ちました！
table-round-blundered = 💥 { $name }が{ $said }を言ってしまいました！
table-unforced = 🤦 安全な数がまだ残っていたのに。
table-lost-again = 🙈 これで{ $rounds }回連続です。
table-won-again = 🔥 これで{ $rounds }回連続です。
table-thanks-to = 😈 { $name }より愛をこめて。
table-earlier-round = ラウンド{ $round }：{ $result }
table-tally-lost = 負けたラウンド数：{ $tally }
table-tally-won = 勝ったラウンド数：{ $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = 次：{ $next } · { $seated }人が着席中
table-alone = 誰かが参加するまで、コンピューターが席に着きます。
table-asleep = 💤 時間切れ：{ $players }。「参加」で席に戻れます。
table-empty = テーブルには誰もいません。数を押すと始まります。
table-round-over = ラウンド{ $round }はこう終わりました：
table-lapsed = ⌛ このテーブルは7日間誰もいなかったため終了しました。
table-closed = このテーブルは終了しました。
refused-not-seated = このチャンネルのテーブルにあなたの席はありません。盤面の「参加」を押すと座れます。
refused-already-seated = すでに席に着いています。自分の番になったら数を押してください。
refused-table-full = { $seats }席すべて埋まっています。空くのを待つか、別のチャンネルでテーブルを開いてください。
refused-table-in-use = このチャンネルのテーブルではほかの人がプレイ中なので、ルールを変えられるのは「メッセージの管理」権限のあるメンバーだけです。参加するか、別のチャンネルを使ってください。
refused-table-clock = テーブルの持ち時間は1手10分までです。`clock` を `1m` などに短くしてください。
