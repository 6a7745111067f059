### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, yardımlı
kind-puzzle = Bulmaca
kind-duel = Düello
kind-duel-rated = Puanlı düello
kind-duel-unrated = Puansız düello
kind-party = Parti
kind-party-round = Parti, { $round }. tur
rules-undrawn = Kurallar oyun başlarken kurayla belirlenir.
challenge-named = ⚔️ { $host } meydan okuyor! Rakibi: { $guest }
challenge-open = ⚔️ { $host } herkese meydan okuyor!
terms-named-starts = { $starter } başlar · hamle başına { $clock }
terms-guest-starts = Kabul eden başlar · hamle başına { $clock }
terms-toss = Başlayanı yazı tura belirler · hamle başına { $clock }
terms-party = Turu kaybeden elenir · hamle başına { $clock }
lobby-call = 🎉 { $host } parti kuruyor. Sen de katıl!
lobby-seated = Masada { $seated }/{ $seats }: { $players }
offer-lapses = Süresi { $moment } doluyor
offer-ends = Teklifin bitiş zamanı: { $time }.
closed-declined = { $host } meydan okudu, { $guest } reddetti.
closed-cancelled =
    { $party ->
        [yes] { $host } tarafından kurulan parti iptal edildi.
       *[no] { $host } tarafından yapılan meydan okuma iptal edildi.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ { $host } parti kurdu ama başlamadan süresi doldu.
       *[no] ⌛ { $host } meydan okudu ama yanıt gelmeden süresi doldu.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 { $host } parti kurdu ama bir moderatör durdurdu.
       *[no] 🛑 { $host } meydan okudu ama bir moderatör durdurdu.
    }
turn = 👉 Sıra: { $mover }
turn-yours = 👉 Sıra sende
turn-thinking = 💭 { $computer } düşünüyor…
offer-of-start = **İkinci oyna** düğmesine basmazsan sen başlarsın.
choice-of-start = Yalnızca bir seçim kazandırır: ilk sen oyna ya da **İkinci oyna** düğmesine bas.
clock-ends = ⏱️ Süren: { $clock }. Bitiş: { $time }.
puzzle-terms = Zor'a karşı tek hak. Kazanmanın bir yolu var.
retry-begins = 🔁 Buradan yeniden dene.
party-round-begins = 🔄 { $round }. tur başladı.
party-circle = Kalan { $left }/{ $players }: { $circle }
party-out = Elenen: { $players }
party-order = Bitiş sırası: { $places }
party-place = **{ $place }.** { $name }
result-won = 🏆 { $winner } kazandı
result-lost = 💥 { $loser } kaybetti
result-lapsed = ⌛ Sonuç yok
result-stopped = 🛑 Sonuç yok
ending-landed = { $name } tam { $end } dedi.
ending-day-over = Bu bulmacanın günü bitti.
ending-idle = 7 gün boyunca kimse oynamadı.
ending-stopped = Bir moderatör oyunu durdurdu.
exit-resigned = { $name } pes etti.
exit-timed-out = { $name } süreyi aştı.
exit-said = { $name } { $end } dedi.
exit-passed = { $name } { $end } sayısını geçti.
exit-had-to-say = { $name }, { $said } demek zorunda kaldı.
exit-had-to-pass = { $name }, { $end } sayısını geçmek zorunda kaldı.
puzzle-streak = 🔥 Seri: { $days } gün
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), geçici
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = Puanlar değişmedi.
unrated-no-server = Puansız: puanlar sunucuya özeldir.
unrated-chosen-start = Puansız: başlayan yazı turayla değil, seçilerek belirlendi.
unrated-forced = Puansız: tek adım boyuyla her hamle zorunludur.
unrated-too-short = Puansız: oyun, en büyük adımının üç katından kısa.
unrated-played-enough = Puansız: bu ikili bugün { $games } puanlı oyun oynadı.
unrated-unplayed = Puansız: oyun doğru dürüst başlamadan bitti.
unrated-toss = Puansız: kaybedenin hiç kazandıran hamlesi olmadı, sonucu yazı tura belirledi. Beceri konuşsun istersen: `/ngame match`.
rematch-withdrawn = Artık rövanş beklemiyorsun.
rematch-waiting = 🔁 Rövanş? { $players } bekleniyor.
rematch-needs-another = 🔁 Rövanş? Bir oyuncu daha gerekiyor.
ping-challenged = ⚔️ { $name }, sana meydan okundu.
ping-accepted-first = ⚔️ { $name }, meydan okuman kabul edildi. Sen başlıyorsun.
ping-accepted-second = ⚔️ { $name }, meydan okuman kabul edildi. İkinci oynuyorsun.
ping-begun = ⚔️ { $players }, oyun başladı. İlk hamle: { $mover }.
ping-begun-first = ⚔️ { $name }, oyunun başladı. Sen başlıyorsun.
ping-turn = 👉 { $name }, sıra sende. Toplam { $total }.
ping-reminder = ⏰ { $name }, sürenin yarısı geçti. Sıra sende: { $link }
board-replaced = { $game }: yeni tahtaya bak
board-elsewhere = Bu oyun { $channel } içinde oynanıyor. Devam etmek için orada `/ngame board` kullan.
left-game = **{ $game }** oyunundan ayrıldın, başka bir oyun başlatabilirsin.
puzzle-stopped = 🛑 { $name } adlı üyenin özel oyununu durdurdun.
challenges-allowed = Diğer üyeler sana meydan okuyabilir.
challenges-refused = Hiçbir sunucuda kimse sana doğrudan meydan okuyamaz. `/ngame challenges allow:true` bunu değiştirir.
resign-rated = **Bu oyunda pes ediyor musun?** Oyun puanlı, puan kaybedebilirsin.
resign-plain = **Bu oyunda pes ediyor musun?**
resign-which = **Burada birden fazla oyunun var. Hangisinden ayrılmak istiyorsun?**
history-empty = Henüz hamle yok.
history-last = { $made } hamlenin son { $shown } tanesi.
history-in-file = { $made } hamlenin hepsi dosyada.
history-needs-files = Gerisi için Dosya Ekle izni gerekiyor.
column-round = Tur
column-seat = Yer
column-step = Adım
column-total = Toplam
