### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-level = Seviye { $level }
level-passed = 🪜 **Seviye { $level } geçildi.**
level-won-ahead = 🪜 **Seviye { $level } kazanıldı.** Yükselmek için seviye { $due } kazanılmalı.
ladder-climbed = 🪜 **Merdivenin tamamını tırmandın.**
level-needs-clean-win = Seviye yalnızca yardımsız galibiyetle geçilir.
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
        [1] Bitiş sayısından geriye üçer üçer say: bunlar anahtar sayılardır ve birini söyleyen, sonrakini de hep söyleyebilir.
        [2] Anahtar sayıların aralığı en büyük adımdan bir fazladır, bu yüzden rakibin onu asla tek hamlede aşamaz.
        [3] Bir anahtar sayıyı söyledikten sonra her adıma, ikisi birlikte anahtar sayıların aralığı kadar edecek şekilde karşılık ver.
        [4] Bitiş sayısını anahtar sayıların aralığına böl ve kalanla başla; kalan yoksa ikinci oyna.
        [5] Bir sayıdan kaçmak için ondan hemen önceki sayıyı hedefle.
        [6] Bir sayıdan kaçmak her anahtar sayıyı bir aşağı kaydırır; aralığa bölünce kalan bir ise ikinci oyna.
        [7] Sayma nereden başlarsa başlasın, yalnızca bitişe olan uzaklık önemlidir.
        [8] Sıfır da diğerleri gibi bir sayıdır: bitişe uzaklık, sıfırın altındaki kısım artı üstündeki kısımdır.
        [9] Sıfırın altında da son güvenli sayı bitiş sayısının bir eksiğidir, yani sıfıra daha uzaktır.
        [10] Anahtar sayılar en küçük adım artı en büyük adım aralığıyla tekrarlanır, çünkü iki adımı her zaman buna tamamlayabilirsin.
        [11] Tam bitiş sayısına gelmen şart değil: en küçük adımdan daha az yer bırakmak da kazandırır.
        [12] Anahtar sayılar en küçük adım uzunluğunda ardışık gruplar hâlinde gelir ve gruptaki her sayı iş görür.
        [13] Adımlar hangi iki sayı arasında olursa olsun, son güvenli sayıya uzaklığı anahtar sayıların aralığına böl; kalan en küçük adımdan azsa ikinci oyna.
        [14] Aralık on olduğunda, ne kadar uzun olurlarsa olsunlar tüm anahtar sayılar aynı rakamla biter.
        [15] Büyük adımlar yeni bir şey gerektirmez: aralığa bir kez bölmek yine kimin kazandığını söyler.
        [16] Adımların ortak bir çarpanı varsa o çarpanı birim alarak say ve artanı yok say.
        [17] Fazladan bir adım, hiçbir zaman bir anahtar sayıdan diğerine götürmüyorsa hiçbir şeyi değiştirmez.
        [18] Anahtar sayılar eşit aralıklı olmayabilir: sondan geriye git ve hiçbir adımın işaretli bir sayıya götürmediği her sayıyı işaretle.
        [19] İşaretler en büyük adımın uzunluğu boyunca tekrarlanırsa başlangıca kadar hep tekrarlanır.
        [20] Örüntü bazen bitişten biraz geriye gidince ortaya çıkar; güvenmeden önce tekrarlandığını kontrol et.
        [22] Bitişten geriye git ve her toplamın yanına oradan kazandıran adımları yaz. Hiç yoksa o toplamı söyle. Bir tane varsa oraya tam o adımla var.
       *[26] Aynı toplam, kalan kartlara göre kazandırabilir de kaybettirebilir de; başlamadan önce kartların tüm planına yettiğini kontrol et.
    }
