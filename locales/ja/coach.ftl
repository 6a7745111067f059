### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = { $low }～{ $high }のどれか
now-assisted = 進行中のゲームは「アシストあり」になりました。
hint-losing = { $total }からは、相手が最善を尽くすと勝てる手がありません。
hope-against-hard = 上級のコンピューターはミスをしないので、「待った」を使うか、新しいゲームを始めましょう。
hope-of-slip = この強さのコンピューターは間違えることがあります。続けながらミスを待つか、「待った」を使いましょう。
hope-none = ここからコンピューターが間違えることはないので、「待った」を使うか、新しいゲームを始めましょう。
hint-choose-start = { $total }からは勝てる手がありません。でも、コンピューターに先手をゆずれば勝てます。
hint-landmark = **{ $key }** を目指しましょう。これはカギの数で、言った人は必ず勝てます。
hint-work-backwards = その前にどの数を言えば、確実に届くでしょう？
hint-play-total = **{ $label }** を選びましょう。
hint-play-step = **{ $label }** を選んで、{ $total }にしましょう。
hint-go-second = **後手にする** を押しましょう。
hint-wins-now = その一手で勝ちです。
hint-then-keys = あとは毎回カギの数に進みましょう。必ずどれかに届きます。
hint-then-pairs = あとは毎回、コンピューターと自分の足す数の和を{ $pair }にしましょう。
hint-then-watch = これで必ず勝てるわけではないので、カギの数に届くチャンスが来たら取りましょう。
hint-only-a-try = 勝てる手はありませんが、これが一番の勝負手です。
hint-keys = カギの数：{ $keys }
hint-assisted = このゲームは「アシストあり」になりました。
explain-kind = 勝ち方
explain-first-wins = 先手必勝
explain-second-wins = 後手必勝
explain-mover-wins = { $total }からは手番の人が勝ち
explain-mover-loses = { $total }からは手番の人が負け
explain-already-won = { $total }を言った人の勝ち
explain-landed = そこにぴったり着くとゲーム終了です。
explain-cornered =
    { $goal ->
        [reach] 手番の人に安全な手はありません。どれを足しても{ $end }を超えます。
       *[avoid] 手番の人に安全な手はありません。どれを足しても{ $end }以上になります。
    }
explain-opening = まず **{ $choice }** に進みましょう。
explain-no-opening = 相手が最善を尽くすと、{ $total }からは何を足しても勝てません。できれば後手を選びましょう。
explain-last-move-lands = **逆算しよう。** { $choice }を言えば勝ちです。
explain-last-move-corners =
    { $goal ->
        [reach] **逆算しよう。** { $choice }を言えば勝ちです。そのあとは、どれを足しても{ $end }を超えます。
       *[avoid] **逆算しよう。** { $choice }を言えば勝ちです。そのあとは、どれを足しても{ $end }以上になります。
    }
explain-forced-odd = 足す数が1種類なので、選ぶ余地はありません。安全な手は{ $moves }手で奇数なので、最後の一手は先手に回ります。
explain-forced-even = 足す数が1種類なので、選ぶ余地はありません。安全な手は{ $moves }手で偶数なので、最後の一手は後手に回ります。
explain-end-is-near = 終わりがすぐそこなので、1手で届きます。
explain-pairs = 相手が何を足しても、2人の足す数の和を{ $pair }にできます。だから{ $choice }を言っても勝ちで、以下同様に{ $pair }ずつ下がっていきます。
explain-bad-number = 次に、1つずつ下の数を見ていきます。{ $bad }は言うと負けです。相手が{ $step }を足して{ $key }にするからです。
explain-good-number = でも{ $key }を言えば勝ちです。そこから何を足しても、勝ちの数にならないからです。
explain-all-bad = 1手で勝ちの数に行ける数は、どれも同じく負けです。
explain-keys = **カギの数** は、言った人が勝つ数です：{ $keys }
explain-repeats = このパターンは{ $period }ごとに繰り返します。
explain-repeats-below = { $top }以下では、パターンが{ $period }ごとに繰り返します。
explain-answer-list = **相手の手に応じよう。** カギの数に進みます。必ずどれかに届きます。たとえば{ $key }を言ったあとは：
explain-answer-range = **相手の手に応じよう。** カギの数を取ったら、相手と自分の足す数の和を{ $pair }にします。
row-they-add = 相手
row-you-add = 自分
review-mistake-heading = { $total }が勝負を分けた一手
review-mistake = { $name }は{ $from }から{ $to }に進みました。**{ $choice }** に進めば勝てました。
review-perfect = 🌟 { $name }がノーミスで勝ちました！
review-start-heading =
    { $first ->
        [yes] 先手を選んだのが敗因
       *[no] 後手を選んだのが敗因
    }
review-start =
    { $first ->
        [yes] { $name }は、勝てる手のない{ $total }から先に動きました。**後手にする** を選べば勝てました。
       *[no] { $name }はコンピューターに先手を譲りました。{ $total }から先に動けば勝てました。
    }
review-hopeless-heading = 最初から決まっていた勝負
review-hopeless-first = { $name }には一度も勝ち筋がありませんでした。{ $total }からは、最善を尽くせば後手が勝ちます。
review-hopeless-second = { $name }には一度も勝ち筋がありませんでした。{ $total }からは、最善を尽くせば先手が勝ちます。
review-forfeit-heading = 勝負を分けた手はなし
review-open-heading = 勝負はまだ途中
review-held = { $name }はカギの数{ $total }を取り、勝ちを握っていました。
review-could-have-won = { $name }は{ $total }から{ $choice }に進めば勝てました。
review-no-moves = 1手も進みませんでした。
verdict-kept = 🟩 { $name } 勝ちを維持
verdict-threw = ❌ { $name } 勝ちを逃す
verdict-lost = ⬛ { $name } 勝ち筋なし
review-first = 先手は{ $name }でした。
review-keys = カギの数（言った人が勝つ数）：{ $keys }
