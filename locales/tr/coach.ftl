### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

any-between = { $low } ile { $high } arası bir sayı
now-assisted = Süren oyunun artık yardımlı sayılıyor.
hint-losing = Toplam { $total } iken kusursuz oyuna karşı kazandıran hamle yok.
hope-against-hard = Bilgisayar Zor modda hata yapmaz; Geri al düğmesine bas ya da yeni bir oyun başlat.
hope-of-slip = Bilgisayar bu zorlukta hata yapabilir; oynamaya devam edip hatasını kolla ya da Geri al düğmesine bas.
hope-none = Bilgisayar buradan sonra yanılamaz; Geri al düğmesine bas ya da yeni bir oyun başlat.
hint-choose-start = Toplam { $total } iken kazandıran hamle yok. Ama bilgisayarın başlamasına izin verirsen kazanabilirsin.
hint-landmark = Hedefin **{ $key }**. Bu bir anahtar sayı: onu söyleyen her zaman kazanabilir.
hint-work-backwards = Ondan önceki hangi sayı oraya varmanı garantiler?
hint-play-total = **{ $label }** oyna.
hint-play-step = **{ $label }** oyna, toplam { $total } olsun.
hint-go-second = **İkinci oyna** düğmesine bas.
hint-wins-now = Bu hemen kazandırır.
hint-then-keys = Sonra her hamlede bir anahtar sayıya git: birine hep ulaşabilirsin.
hint-then-pairs = Sonra her seferinde bilgisayarın adımıyla seninki birlikte { $pair } etsin.
hint-then-watch = Bu hamle galibiyeti garantilemez; bir anahtar sayıya ulaşabilirsen kaçırma.
hint-only-a-try = Burada kazandıran hamle yok ama en iyi şansın bu.
hint-keys = Anahtar sayılar: { $keys }
hint-assisted = Bu oyun artık yardımlı sayılıyor.
explain-kind = Nasıl kazanılır
explain-first-wins = İlk oyuncu kazanır
explain-second-wins = İkinci oyuncu kazanır
explain-mover-wins = Toplam { $total } iken sırası gelen kazanır
explain-mover-loses = Toplam { $total } iken sırası gelen kaybeder
explain-already-won = { $total } diyen kazandı
explain-landed = Tam o sayıya gelince oyun biter.
explain-cornered =
    { $goal ->
        [reach] Sırası gelenin güvenli hamlesi yok: her adım { $end } sayısını geçiyor.
       *[avoid] Sırası gelenin güvenli hamlesi yok: her adımla toplam { $end } veya üstü oluyor.
    }
explain-opening = **{ $choice }** söyleyerek başla.
explain-no-opening = Toplam { $total } iken hiçbir adım kusursuz oyuna karşı kazandırmaz; mümkünse ikinci oyna.
explain-last-move-lands = **Geriye doğru düşün.** { $choice } söylersen kazanırsın.
explain-last-move-corners =
    { $goal ->
        [reach] **Geriye doğru düşün.** { $choice } söylersen kazanırsın: ondan sonra her adım { $end } sayısını geçer.
       *[avoid] **Geriye doğru düşün.** { $choice } söylersen kazanırsın: ondan sonra her adımla toplam { $end } veya üstü olur.
    }
explain-forced-odd = Tek adım boyu varken kimsenin seçeneği yok. { $moves } güvenli hamleye yer var; bu sayı tek olduğundan sonuncusu ilk oyuncuya kalır.
explain-forced-even = Tek adım boyu varken kimsenin seçeneği yok. { $moves } güvenli hamleye yer var; bu sayı çift olduğundan sonuncusu ikinci oyuncuya kalır.
explain-end-is-near = Bitiş o kadar yakın ki tek hamle yetiyor.
explain-pairs = Rakip ne eklerse eklesin, iki adımın birlikte { $pair } etmesini sağlayabilirsin. Yani { $choice } söylemek de kazandırır; her seferinde { $pair } azalarak böyle sürer.
explain-bad-number = Şimdi birer birer aşağı in. { $bad } demek kötü: rakip { $step } ekler ve { $key } der.
explain-good-number = Ama { $key } demek kazandırır, çünkü oradan hiçbir adım kazandıran bir sayıya varmaz.
explain-all-bad = Kazandıran bir sayıya tek adımda götüren her sayı da öyle.
explain-keys = **Anahtar sayılar** söyleyene kazandırır: { $keys }
explain-repeats = Örüntü her { $period } sayıda bir tekrarlanır.
explain-repeats-below = { $top } ve altında örüntü her { $period } sayıda bir tekrarlanır.
explain-answer-list = **Her adıma karşılık ver.** Bir anahtar sayıya git: birine hep ulaşabilirsin. Örneğin sen { $key } dedikten sonra:
explain-answer-range = **Her adıma karşılık ver.** Bir anahtar sayıyı aldıktan sonra rakibin adımıyla seninki birlikte { $pair } etsin.
row-they-add = Rakip
row-you-add = Sen
review-mistake-heading = Belirleyici hamle: { $total }
review-mistake = { $name }, toplam { $from } iken { $to } dedi. **{ $choice }** söyleseydi kazanırdı.
review-perfect = 🌟 { $name } hiç hata yapmadan kazandı!
review-start-heading =
    { $first ->
        [yes] Belirleyici hata ilk oynamaktı
       *[no] Belirleyici hata ikinci oynamaktı
    }
review-start =
    { $first ->
        [yes] { $name }, toplam { $total } iken ilk oynadı; orada kazandıran hamle yok. **İkinci oyna** düğmesine bassaydı kazanırdı.
       *[no] { $name } ilk hamleyi bilgisayara bıraktı. Toplam { $total } iken ilk oynasaydı kazanırdı.
    }
review-hopeless-heading = Sonuç baştan belliydi
review-hopeless-first = { $name } için hiç kazandıran hamle yoktu: toplam { $total } iken kusursuz oyunla ikinci oynayan kazanır.
review-hopeless-second = { $name } için hiç kazandıran hamle yoktu: toplam { $total } iken kusursuz oyunla ilk oynayan kazanır.
review-forfeit-heading = Sonucu bir hamle belirlemedi
review-open-heading = Oyun hâlâ ortadaydı
review-held = { $name }, anahtar sayı { $total } ile galibiyeti elinde tutuyordu.
review-could-have-won = { $name }, toplam { $total } iken { $choice } söyleyerek kazanabilirdi.
review-no-moves = Hiç hamle yapılmadı.
verdict-kept = 🟩 { $name } kazancı korudu
verdict-threw = ❌ { $name } kazancı kaçırdı
verdict-lost = ⬛ { $name } kazanamazdı
review-first = İlk hamleyi { $name } yaptı.
review-keys = Anahtar sayılar söyleyene kazandırır: { $keys }
