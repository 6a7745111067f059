### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · komutlar için `help`, çıkmak için `q` yaz
terminal-thinking = Toplam { $total }. Bilgisayar düşünüyor…
terminal-not-text = Bu satırda UTF-8 olmayan bir bayt var, bu yüzden onu yok saydım. Yeniden yaz.
choice-custom = custom: kendi sayılarını belirle
choice-demo = demo: botun tamamını deneme kanalında dene
choice-play = play: bilgisayara karşı oyna
choice-setup = setup: botu Discord’a bağla
ask-activity = Ne yapmak istersin?
ask-game = Hangi oyun?
ask-minimum = En küçük adım?
ask-maximum = En büyük adım?
ask-base = Başlangıç sayısı?
ask-final = Bitiş sayısı?
ask-goal = Ondan kaçılacak mı, ona ulaşılacak mı?
ask-difficulty = Zorluk?
ask-first = Kim başlasın? (sen için y, bilgisayar için n)
ask-again = Bir daha oynar mısın? (menü için `new`)
wrong-choice = Bu listede yok. Numarasını veya adını yaz.
wrong-number = Bu tek bir tam sayı değil. Tekrar dene.
wrong-again = O oyun bitti. Tekrar oynamak için y, çıkmak için n, menü için new ya da bir düğmedeki sözcüğü yaz.
solve-past-the-end = Toplam { $total } iken oyun bitmiştir. `--at` en fazla son güvenli sayı olan { $last_safe } olabilir.
solve-too-far-back = Adım listesi, bitişten yalnızca { $most } geriye kadar çözülür. `--at` en az { $lowest } olmalı.
solve-out-of-range = { $total } sınırların dışında. `--at` ±10^15 içinde olmalı.
solve-moves-after-the-end = Oyun { $end } sayısında bitti. { $total } ve sonrasını `{ $flag }` listesinden çıkar.
solve-no-such-step = Hiçbir adım { $from } sayısından { $to } sayısına götürmez. Söylenen her toplamı `{ $flag }` içinde sırayla yaz.
solve-unwritten = { $path } yazılamadı: { $cause }.
solve-unprinted = Çıktı verilemedi: { $cause }.

demo-greeting = **ngame demo** · Burası bir deneme kanalı ve hiçbir şey kaydedilmez. Adın { $name }. Bir komut, bir sayı ya da bir düğmenin yazısını gir; çıkmak için `q` yaz.
demo-other-speaker = Başkası olarak konuşmak için satıra `bob: 2` gibi bir adla başla.
demo-private = Bunu yalnızca { $name } görebilir.
demo-moment = { $span } sonra
demo-full = Demoda yalnızca { $most } kişilik yer var. Daha önce kullandığın bir adı kullan.
