### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **このサーバーの設定**
settings-language = `language`: 公開メッセージの言語は{ $name }です。
settings-language-auto = `language:auto` 公開メッセージはサーバーの言語、なければプレイヤーの言語に合わせます。
settings-solo =
    { $solo ->
        [private] `solo:private` コンピューター戦・成績・ランキングは、呼び出した本人にだけ見えます。
       *[public] `solo:public` コンピューター戦・成績・ランキングは、全員に見えます。
    }
settings-coach =
    { $coach ->
        [off] `coach:off` ヒント・待った・振り返り・やり直し・解説は使えません（終了したパズルの解説を除く）。
       *[on] `coach:on` ヒント・待った・振り返り・やり直し・解説が使えます。
    }
settings-zone = `timezone:{ $zone }` 今日のパズルは現地の0時に切り替わり、`begins` に時刻を指定できます。
settings-no-zone = `timezone` は未設定のため、今日のパズルはUTCの0時に切り替わります。
settings-channels = ngameを使えるチャンネルやロールを絞るには、サーバー設定 → 連携サービス → ngame を開いてください。
refused-unknown-zone = { $typed }というタイムゾーンはありません。近くの大都市を英語で入力し、`Asia/Tokyo` のような候補を選んでください。
refused-stale-confirmation = そのボタンは使用済みか期限切れです。もう一度コマンドを使ってください。
season-question = **新しいシーズンを始めますか？**
season-warning = 最終トップ10をここに投稿し、このサーバーのレートをすべてリセットします。元には戻せません。
season-over = 🏁 シーズン終了
season-standings = 最終レートとデュエルの勝敗：
season-empty = レートのある人はいませんでした。
season-begins = 全員1500から、新シーズン開幕です。
erase-question = **ngameに保存されたこのサーバーのデータをすべて消去しますか？**
erase-warning = 進行中のゲームとトーナメントは勝敗なしで終了します。ゲーム・パズル・レート・優勝記録・ランキング・設定が消えます。メンバー個人の成績・連勝・レベルは残ります。元には戻せません。
erase-begun = 完了しました。進行中のゲームは終了し、残りはすべて削除中です。とても大きなサーバーでは数分かかります。
