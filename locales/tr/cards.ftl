### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = Bu kanala kendim mesaj gönderemiyorum, bu yüzden bir kartı güncel tutamam. Bir yöneticiden ngame'i sunucuya eklemesini, burada Kanalı Görüntüle ve Mesaj Gönder izinlerini vermesini iste.
refused-too-many-cards = Açık { $cards } bulmacan ve turnuvan var, sınır bu. Önce birini kapat ya da bekle: bulmacalar 7 gün sonra kapanır.
refused-card-gone = Bu artık yok: burada kaydını bulamadım. `/ngame puzzle` veya `/ngame tournament` ile yenisini aç.
refused-not-host-or-moderator = Bunu yalnızca { $host } veya Mesajları Yönet izni olan bir üye yapabilir.
card-replaced = Bu kart artık kanalın daha aşağısında.
card-heading = 🧩 { $game }
card-terms = Bilgisayarı Zor modda yen. Oyununu kimse görmez, istediğin kadar deneyebilirsin. Kimin başlayacağını sen seçersin.
card-turnout = Deneyen: **{ $tried }** · Kazanan: **{ $won }**
card-winner = { $name } · { $tries } deneme
card-closes = Hazırlayan: { $host } · { $moment } kapanıyor
card-closed = Hazırlayan: { $host } · kapandı
card-was-closed = Bulmaca kapandı. Birazdan kartında Açıkla düğmesiyle birlikte görünecek.
results-row =
    { $won ->
        [yes] ✅ { $name } { $tries }. denemede çözdü
       *[no] ⬜ { $name } · { $tries } deneme
    }
results-row-helped = 💡 { $name } yardımla kazandı · { $tries }. deneme
results-page = Sayfa { $page }/{ $pages }
try-counted = Galibiyetin bulmacanın kartına işlendi.
try-assisted = Bu kurallar için yardım aldın. Galibiyet sayılır ama kartta adın yazmaz.
refused-card-open = Kartı kapanana kadar bu bulmacada yardım yok. Denemeye devam et: kazanmak mümkün.
refused-card-closed = Bu bulmaca kapandı. Nasıl kazanıldığını görmek için Açıkla düğmesine bas.
game-tournament = Turnuva
tournament-call = { $least }–{ $places } oyunculuk eleme turnuvası. Sen de katıl!
tournament-entrants = **{ $joined }** kişi katıldı: { $players }
tournament-joined = Katıldın. Maçının sırası gelince seni burada etiketleyeceğim; Hazırım düğmesine basmak için en az 5 dakikan olacak.
tournament-left = Turnuvadan ayrıldın.
tournament-begun = Turnuva başladı. İlk eşleşmeler yolda.
tournament-was-cancelled = Turnuva iptal edildi. Başlamış maçlar yine de bitirilebilir.
tournament-cancelled = 🛑 Bu turnuva iptal edildi.
tournament-lapsed = ⌛ Bu turnuvanın süresi başlamadan doldu.
tournament-won = 🏆 { $winner } turnuvayı kazandı
tournament-no-champion = ⌛ Şampiyon yok
tournament-hosted = { $players } oyuncu katıldı. Düzenleyen: { $host }
round-name =
    { $places ->
        [2] Final
        [4] Yarı final
        [8] Çeyrek final
       *[other] Son { $places }
    }
bout-paired = { $one } – { $other }
bout-won = { $winner } > { $loser }
bout-void = ✗ { $one }, { $other }
bout-waiting = { $name } – …
bout-byes = BAY: { $players }
pairing-players = ⚔️ { $one } – { $other }
pairing-walkover = 🏆 { $winner } tur atladı.
refused-tournament-here = Bu kanalda zaten bir turnuva var. Bitmesini bekle ya da başka kanal kullan.
refused-not-entered = Bu turnuvaya katılmadın. Katılmak için Katıl düğmesine bas.
refused-tournament-full = { $places } yerin hepsi dolu. Başka bir kanalda yenisini kur.
refused-too-few = Turnuva için en az { $least } oyuncu gerekir. Başkalarının da Katıl düğmesine basmasını bekle.
refused-tournament-over = Bu turnuva bitti. `/ngame tournament` ile yenisini kur.
