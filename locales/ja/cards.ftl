### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = このチャンネルに自分から投稿できないため、カードを更新できません。ngameをサーバーに追加し、ここで「チャンネルを見る」と「メッセージを送信」を許可するよう管理者に頼んでください。
refused-too-many-cards = あなたが開催中のパズルとトーナメントが上限の{ $cards }件です。どれかを終了するか、お待ちください。パズルは7日で締め切られます。
refused-card-gone = その記録はもうここにありません。`/ngame puzzle` か `/ngame tournament` で新しく投稿してください。
refused-not-host-or-moderator = それができるのは、{ $host }か「メッセージの管理」権限のあるメンバーだけです。
card-replaced = このカードはチャンネルの下のほうに移動しました。
card-heading = 🧩 { $game }
card-terms = 上級のコンピューターに勝とう。対戦は非公開で、何度でも挑戦できます。先手・後手も選べます。
card-turnout = 挑戦：**{ $tried }**人 · 勝利：**{ $won }**人
card-winner = { $name } · { $tries }回
card-closes = 出題：{ $host } · 締切：{ $moment }
card-closed = 出題：{ $host } · 終了
card-was-closed = パズルを締め切りました。まもなくカードに反映され、「解説」が表示されます。
results-row =
    { $won ->
        [yes] ✅ { $name } { $tries }回目で勝利
       *[no] ⬜ { $name } · { $tries }回
    }
results-row-helped = 💡 { $name } アシストありで勝利 · { $tries }回目
results-page = { $page }/{ $pages }ページ
try-counted = 勝利がパズルのカードに記録されました。
try-assisted = このルールではアシストを受けています。勝ちは数えられますが、カードに名前は載りません。
refused-card-open = このパズルは締切までアシストを使えません。勝ち筋はあるので、挑戦を続けましょう。
refused-card-closed = このパズルは終了しました。「解説」で勝ち方を見られます。
game-tournament = トーナメント
tournament-call = { $least }～{ $places }人の勝ち抜き戦。参加しよう！
tournament-entrants = **{ $joined }** 人が参加：{ $players }
tournament-joined = 参加しました。出番が来たらここでメンションします。「準備OK」を押すまで、少なくとも5分の猶予があります。
tournament-left = トーナメントから抜けました。
tournament-begun = トーナメント開始です。まもなく最初の組み合わせが出ます。
tournament-was-cancelled = トーナメントを中止しました。開始済みのマッチは最後まで続けられます。
tournament-cancelled = 🛑 このトーナメントは中止されました。
tournament-lapsed = ⌛ このトーナメントは開始前に期限が切れました。
tournament-won = 🏆 { $winner }がトーナメント優勝
tournament-no-champion = ⌛ 優勝者なし
tournament-hosted = 参加者{ $players }人。主催：{ $host }
round-name =
    { $places ->
        [2] 決勝
        [4] 準決勝
        [8] 準々決勝
       *[other] ベスト{ $places }
    }
bout-paired = { $one } 対 { $other }
bout-won = { $winner }が{ $loser }に勝利
bout-void = 敗退：{ $one }、{ $other }
bout-waiting = { $name } 対 …
bout-byes = 不戦勝：{ $players }
pairing-players = ⚔️ { $one } 対 { $other }
pairing-walkover = 🏆 { $winner }の不戦勝です。
refused-tournament-here = このチャンネルではトーナメントを開催中です。終わるのを待つか、別のチャンネルを使ってください。
refused-not-entered = このトーナメントには未参加です。出るには「参加」を押してください。
refused-tournament-full = { $places }枠すべて埋まっています。別のチャンネルで新しく主催してください。
refused-too-few = トーナメントには{ $least }人以上必要です。ほかの人が「参加」を押すのを待ってください。
refused-tournament-over = このトーナメントは終了しました。`/ngame tournament` で新しく主催できます。
