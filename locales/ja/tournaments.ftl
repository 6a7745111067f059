begins-advice = `begins` は10秒～7日で、`2h`、`3d` のように指定してください。タイムゾーンのあるサーバーでは `20:00` も使えます。
begins-unreadable = { $typed }は時刻としても時間としても読めません。
begins-too-soon = { $typed }は過ぎているか、早すぎます。
begins-too-late = { $typed }は7日より先です。
refused-no-zone = 時刻の指定にはサーバーのタイムゾーンが必要です。管理者が `/ngame-admin settings timezone:Europe/London` のように設定できます。それまでは `begins:2h` のように指定してください。
suggestion-time =
    { $time } ({ $weekday ->
        [1] 月曜日
        [2] 火曜日
        [3] 水曜日
        [4] 木曜日
        [5] 金曜日
        [6] 土曜日
       *[other] 日曜日
    })
refused-weekly-needs-begins = 毎週のトーナメントには開始時刻が必要です。`begins:2h` のように `begins` を指定すると、毎週その時刻に開催します。
refused-weekly-needs-manager = 毎週のトーナメントを作れるのは「サーバー管理」権限のあるメンバーだけです。1回だけ主催するなら `weekly` を外してください。
refused-already-entered = 参加済みです。出番が来たらメンションします。
tournament-begins = 自動で開始：{ $moment }
weekly-begins = 開始：{ $moment }（以降は毎週）
tournament-delayed = ⏳ このチャンネルのもう一つのトーナメントが終わりしだい開始します。
tournament-reminder = ⏰ トーナメントは{ $moment }に始まります。ここで「準備OK」を押してください。
tournament-too-few = ⌛ 参加者が{ $least }人に満たなかったため、開催されませんでした。
weekly-lapsed = { $weeks }週連続のため、毎週の開催を終了しました。
weekly-cancelled = 来週からの開催はありません。
refused-tournament-begun = トーナメントが始まったので、参加者は変えられません。棄権するには `/ngame resign` を使ってください。
entrant-put-out = モデレーターが{ $name }をトーナメントから外しました。
champion-terms = 優勝には、決勝での勝利と、両者が手を指したマッチでの1勝以上が必要です。
button-bracket = 対戦表
bout-watch = 観戦
bracket-more = ほか{ $more }試合は **対戦表** にあります。
game-weekly-tournament = 毎週のトーナメント
pairing-terms = 時間内に「準備OK」を押さないと敗退です。
