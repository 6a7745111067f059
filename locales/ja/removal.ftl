remove-question = **{ $name }をこのサーバーのランキングから外しますか？**
remove-warning = ここでのレートは削除され、元には戻せません。連勝記録とレベルは残り、ここでまたプレイすると再び載ります。
button-remove = 外す
remove-done = { $name }をこのサーバーのランキングから外しました。
