### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · sayma oyunları
help-intro = Sırayla ortak bir toplamı artırın. 21 oyununda 1, 2 veya 3 eklenir: 21 veya üstünü diyen kaybeder.
help-ways =
    `/ngame start` Bilgisayara karşı oynarsın.
    `/ngame ladder` 26 seviyede öğrenirsin.
    `/ngame daily` Günün bulmacalarını çözersin.
    `/ngame challenge` İki kişi tek oyun oynar.
    `/ngame match` İki kişi, her birinde yeni kurallarla birkaç oyun oynar.
    `/ngame table` Bir grup tur tur sayar. İsteyen katılır, isteyen ayrılır.
    `/ngame party` Turu kaybeden elenir, sonunda tek kişi kalır.
    `/ngame tournament` Şampiyonluk için bire bir maçlar.
    `/ngame puzzle` Herkes bilgisayara karşı aynı oyunu dener.
help-forget = `/ngame forget` verilerini siler.
help-example =
    Bir `game` seç ya da kendi kuralını koy:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Hamle için bir sayı ya da bir düğmedeki sözcüğü yaz.
    `hint`, `undo`, `review`, `explain`: kazanmayı öğren
    `go second`: bilgisayar başlasın
    `ladder`: 26 seviye
    `board`, `history`, `stats`: geçmişe bak
    `resign`: bu oyunda pes et
    `new`: oyundan sonra menüye dön
    `q`: çık
help-privacy-policy = [Gizlilik politikasını]({ $url }) oku.
forget-question = **ngame'in senin hakkında sakladığı her şey silinsin mi?**
forget-warning = Oyunların, istatistiklerin, puanların, günlük serin, seviyelerin ve şampiyonlukların tüm sunucularda silinir. Süren oyunların pes etmişsin gibi biter ve sana yeniden meydan okunabilir. Bu işlem geri alınamaz.
forget-done = Tamam. ngame senin hakkında sakladığı her şeyi sildi.
