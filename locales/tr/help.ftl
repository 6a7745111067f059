### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · sayma oyunları
help-intro = Sırayla ortak bir toplamı artırın. 21 oyununda 1 ile 3 arası eklenir: 21 veya üstünü diyen kaybeder.
help-commands =
    `/ngame start` bilgisayara karşı
    `/ngame ladder` yirmi seviye
    `/ngame daily` bugünün bulmacası
    `/ngame challenge`, `match` iki kişi
    `/ngame party`, `tournament` grupla
    `/ngame puzzle` herkese bir bulmaca
    `/move 14` ya da bir düğmeye bas
    `/ngame board`, `history`, `resign`
    `/ngame hint`, `explain` taktik öğren
    `/ngame stats`, `leaderboard`
    `/ngame challenges`, `forget` gizlilik
    `/ngame stop` moderatörler için
help-example =
    Bir `game` seç ya da kendi kuralını koy:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Hamle için bir sayı ya da bir düğmedeki sözcüğü yaz.
    `hint`, `undo`, `review`, `explain`: kazanmayı öğren
    `go second`: bilgisayar başlasın
    `ladder`: yirmi seviye
    `board`, `history`, `stats`: geçmişe bak
    `resign`: bu oyunda pes et
    `new`: oyundan sonra menüye dön
    `q`: çık
forget-question = **ngame'in senin hakkında sakladığı her şey silinsin mi?**
forget-warning = Oyunların, istatistiklerin, puanların, günlük serin, seviyelerin ve şampiyonlukların tüm sunucularda silinir. Süren oyunların pes etmişsin gibi biter ve sana yeniden meydan okunabilir. Bu işlem geri alınamaz.
forget-done = Tamam. ngame senin hakkında sakladığı her şeyi sildi.
