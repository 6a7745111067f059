### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Seviye { $level }
level-passed = 🪜 **Seviye { $level } geçildi.**
level-won-ahead = 🪜 **Seviye { $level } kazanıldı.** Yükselmek için seviye { $due } kazanılmalı.
ladder-climbed = 🪜 **Merdivenin tamamını tırmandın.**
level-needs-clean-win = Seviye yalnızca yardımsız galibiyetle geçilir.
level-help-is-practice = İpucu alır veya hamleni geri alırsan bu deneme yalnızca alıştırma olur.
level-title =
    { $level ->
        [1] İlk Adımlar
        [2] Daha Uzun Bir Adım
        [3] Al Gülüm Ver Gülüm
        [4] Uzun Yol
        [5] Sakın Söyleme
        [6] Ateşten Top
        [7] Önden Başla
        [8] Bodrumdan Çıkış
        [9] Derin Dondurucu
        [10] Minik Adım Yok
        [11] Dar Geçit
        [12] Ağır Çizmeler
        [13] Ortaya Karışık
        [14] Telefon Numaraları
        [15] Dev Adımlar
        [16] Taştan Taşa
        [17] Joker
        [18] Engebeli Arazi
        [19] Uzun Patika
        [20] Yalancı Zirve
        [21] Yankı Yok
        [22] Kapalı Kapı
        [23] Hız Sınırı
        [24] Tavşanlar
        [25] Deste
       *[26] Zirve
    }
level-idea =
    { $level ->
        [1] { $before } dersen ardından her zaman { $end } diyebilirsin: 1'e 2 ile, 2'ye 1 ile karşılık ver. Diğer **anahtar sayıları** bulmak için üçer üçer geri saymayı sürdür. En küçüğüyle başla ve her hamlede sıradakini söyle.
        [2] Anahtar sayıların arası artık { $gap }. Bu, en büyük adımdan bir fazla; yani bilgisayar sıradakine hiç yetişemez. { $end } sayısından her seferinde { $gap } geri say ve her hamlede bu sayılardan birini söyle.
        [3] Bu kez sayım bir anahtar sayıdan başlıyor: **İkinci oyna** düğmesine bas, bilgisayar başlasın. Sonra her adımına, ikisinin toplamı { $gap } olacak şekilde karşılık ver. Böylece { $end } sayısına varırsın.
        [4] Bölmek, geri saymaktan hızlıdır. { $end } sayısını { $gap } ile böl ve kalanı söyleyerek başla. Kalan yoksa **İkinci oyna** düğmesine bas. Sonra her adıma, ikisinin toplamı { $gap } olacak şekilde karşılık ver.
        [5] Artık bitiş sayısı kaybettiriyor; hemen önceki { $end } sayısını hedefle. Anahtar sayıları bulmak için oradan her seferinde { $gap } geri say.
        [6] Kaybettiren sayıdan 1 çıkar ve { $gap } ile böl. Kalan, 0 olsa bile ilk anahtar sayıdır. Diğerleri { $gap } arayla gelir.
        [7] Yalnızca uzaklık önemli. Başlangıçtan { $end } sayısına olan uzaklığı { $gap } ile böl. Kalan, ilk anahtar sayının ne kadar ileride olduğunu söyler. Diğerleri { $gap } arayla gelir.
        [8] Sıfırın altında da anahtar sayılar var. { $end } sayısından her seferinde { $gap } geri say ve sıfırı geçince de sürdür.
        [9] Sıfırın altında son güvenli sayı, sıfıra bitiş sayısından daha uzaktır: { $end }. Anahtar sayıları bulmak için oradan her seferinde { $gap } aşağı say.
        [10] Her adımın yine bir eşi var: en küçükle en büyüğün toplamı { $gap }. Anahtar sayıları bulmak için { $end } sayısından her seferinde { $gap } geri say.
        [11] { $low } demek de kazandırır, çünkü adıma yer bırakmaz. Yani anahtar sayılar ikişerli gelir: hem { $low } hem { $end } sayısından her seferinde { $gap } geri say.
        [12] { $low } ile { $end } dahil aradaki her sayı kazandırır, çünkü adıma yer bırakmaz. Her birinden her seferinde { $gap } geri say. Anahtar sayılar gruplar hâlinde gelir; gruptan herhangi biri olur.
        [13] Hepsini birleştir. { $low } ile { $end } dahil aradaki herhangi bir sayıyı söylersen bilgisayara güvenli hamle kalmaz. Diğer anahtar sayılar için her birinden, en küçük ve en büyük adımın toplamı kadar tekrar tekrar geri say.
        [14] Her adımı 10'a tamamlayabilirsin. Bu yüzden her anahtar sayı, ne kadar uzun olursa olsun, { $end } ile aynı rakamla biter.
        [15] Büyük adımlar bir şey değiştirmez. { $low } ile { $end } dahil aradaki her sayı anahtar sayıdır ve geri saydıkça aynı grup { $gap } arayla yinelenir.
        [16] Burada her toplam { $min } sayısının katıdır. { $end } sayısını geçmeyen sonuncusunu bul. Anahtar sayıları bulmak için ondan her seferinde { $gap } geri say.
        [17] { $max } adımı bir anahtar sayıdan ötekine hiç götürmez; onu yok say. İkinci en büyük adıma 1 ekle ve onları bulmak için { $end } sayısından hep o kadar geri say.
        [18] Bu anahtar sayılar düzensiz; kâğıt kullan. { $end } sayısını işaretle. Birer birer in ve hiçbir adımın işarete götürmediği her sayıyı işaretle. İşaretliler anahtar sayılardır.
        [19] { $end } sayısından aşağı in ve hiçbir adımın işarete götürmediği her sayıyı işaretle. Bu anahtar sayılar çok geçmeden bir örüntü oluşturur; onu başlangıca kadar kopyalayabilirsin.
        [20] { $end } sayısından aşağı in ve hiçbir adımın işarete götürmediği her sayıyı işaretle. Bu anahtar sayıların ilkleri örüntüye uymaz; kopyalamadan önce onu iki kez gör.
        [21] Anahtar sayılar { $end } sayısından geriye dörder dörder gider. Sıradakine götüren adım yasaksa o adımın yarısını ekle. Bilgisayara öteki yarısı gerekir, ama seni tekrarlayamaz.
        [22] Tekrar yasağı anahtar sayıları kaydırır: { $end } sayısından 7, sonra 6, sonra 7, sonra 6 diye geri say. Hiçbirini söyleyemiyorsan sıradakine giden yolun tam yarısını git. O da olmuyorsa ondan sonrakine giden yolun yarısını git.
        [23] Küçük adım, bilgisayarın adımını da küçük tutar. Anahtar sayılar { $end } sayısından geriye beşer beşer gider. Sıradakine yetişemiyorsan yalnızca 1 ekle: bilgisayar da yetişemez.
        [24] { $end } sayısına uzaklığı, hep sığan en büyüğünü alarak Fibonacci sayılarına (1, 2, 3, 5, 8, 13, 21) ayır: 17, 13 + 3 + 1 eder. Her hamlede bunu yap ve en küçük parçayı ekle. Başta tek parça varsa **İkinci oyna** düğmesine bas.
        [25] Anahtar sayıları bilgisayara bırak ve kartlarını tüket. **İkinci oyna** düğmesine bas, sonra hep { $max } ekle. Her anahtar sayı için ona bir { $min } kartı gerekir ve bunlardan yalnızca dört tane var.
       *[26] Bu kez sana gereken kart bitebilir. Sen başla ve anahtar sayıları söyle: { $end } sayısından her seferinde { $gap } geri say. Gereken kart bittiyse kalan en büyüğünü ekle. O zamana dek 1'ler de bittiği için bilgisayar bundan yararlanamaz.
    }
level-use-key-numbers = Söyleyebildiğin her an bir anahtar sayı söyle. Sayım bunlardan biriyle başlıyorsa **İkinci oyna** düğmesine bas.
