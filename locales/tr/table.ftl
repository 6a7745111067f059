### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Masa, { $round }. tur
table-round-lost = 💥 { $name }, { $said } demek zorunda kaldı!
table-round-won = 🏆 { $name }, { $said } dedi ve turu kazandı!
table-round-blundered = 💥 { $name }, { $said } dedi!
table-unforced = 🤦 Oysa güvenli bir sayı vardı.
table-lost-again = 🙈 Üst üste { $rounds } oldu.
table-won-again = 🔥 Üst üste { $rounds } oldu.
table-thanks-to = 😈 Sevgilerle, { $name }.
table-earlier-round = { $round }. tur: { $result }
table-tally-lost = Kaybedilen turlar: { $tally }
table-tally-won = Kazanılan turlar: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Sonraki: { $next } · masada { $seated } kişi
table-alone = Biri katılana kadar bilgisayar masada oturur.
table-asleep = 💤 Süresi dolan: { $players }. Katıl düğmesiyle masaya dönülebilir.
table-empty = Masa boş. Saymaya başlamak için bir sayıya bas.
table-round-over = { $round }. tur şöyle bitti:
table-lapsed = ⌛ Bu masa 7 gün boş kaldığı için kapandı.
table-closed = Bu masa kapandı.
refused-not-seated = Bu kanalın masasında yerin yok. Oturmak için tahtasındaki Katıl düğmesine bas.
refused-already-seated = Zaten yerin var. Sıran gelince bir sayıya bas.
refused-table-full = { $seats } yerin hepsi dolu. Yer açılmasını bekle ya da başka bir kanalda masa aç.
refused-table-in-use = Bu kanalın masasında başkaları oynuyor, bu yüzden kuralları yalnızca Mesajları Yönet izni olan bir üye değiştirebilir. Onlara katıl ya da başka bir kanal kullan.
refused-table-clock = Masada hamle başına en çok 10 dakika verilir. `1m` gibi daha kısa bir `clock` seç.
