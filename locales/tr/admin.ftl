### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **Bu sunucunun ayarları**
settings-language = `language`: herkese açık mesajların dili { $name }.
settings-language-auto = `language:auto` Herkese açık mesajlar sunucunun dilini, yoksa oyuncuların dilini kullanır.
settings-solo =
    { $solo ->
        [private] `solo:private` Bilgisayara karşı oyunları, istatistikleri ve sıralamaları yalnızca isteyen üye görür.
       *[public] `solo:public` Bilgisayara karşı oyunları, istatistikleri ve sıralamaları herkes görür.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` İpucu, geri alma, analiz, yeniden deneme ve açıklama yok; yalnızca kapanmış bulmacalar açıklanır.
       *[on] `coach:on` Burada ipucu, geri alma, analiz, yeniden deneme ve açıklama açık.
    }
settings-zone = `timezone:{ $zone }` Günlük bulmacalar yerel gece yarısında değişir ve `begins` bir saat kabul eder.
settings-no-zone = `timezone` ayarlanmadığı için günlük bulmacalar UTC gece yarısında değişir.
settings-channels = ngame'i belirli kanal veya rollerle sınırlamak için Sunucu Ayarları → Entegrasyonlar → ngame bölümünü aç.
refused-unknown-zone = { $typed } bir saat dilimi değil. Yakındaki büyük bir şehri İngilizce yaz ve `Europe/Istanbul` gibi bir öneri seç.
refused-stale-confirmation = Bu düğme kullanılmış ya da süresi dolmuş. Yenisi için komutu tekrar kullan.
season-question = **Yeni sezon başlasın mı?**
season-warning = Sezonun ilk 10'unu buraya yazacağım, sonra bu sunucudaki tüm puanlar baştan başlayacak. Bu işlem geri alınamaz.
season-over = 🏁 Sezon bitti
season-standings = Son puanlar, kazanılan ve kaybedilen düellolarla:
season-empty = Kimsenin puanı yoktu.
season-begins = Yeni sezon şimdi başlıyor, herkes 1500 puanda.
erase-question = **ngame'in bu sunucu hakkında sakladığı her şey silinsin mi?**
erase-warning = Süren oyunlar ve turnuvalar sonuçsuz biter. Oyunlar, bulmacalar, puanlar, şampiyonluklar, sıralamalar ve ayarlar silinir. Üyelerin kendi istatistikleri, serileri ve seviyeleri kalır. Bu işlem geri alınamaz.
erase-begun = Tamam. Süren oyunlar bitti, geri kalan her şey şimdi siliniyor. Çok büyük bir sunucuda bu birkaç dakika sürer.
