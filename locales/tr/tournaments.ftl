begins-advice = `begins` 10 saniye ile 7 gün arasında olmalı: `2h` veya `3d` gibi. Sunucunun saat dilimi varsa `20:00` de olur.
begins-unreadable = { $typed } bir saat ya da süre değil.
begins-too-soon = { $typed } geçmişte ya da çok yakın.
begins-too-late = { $typed } 7 günden daha ileride.
refused-no-zone = Saat vermek için sunucunun saat dilimi gerekir. Bir yönetici `/ngame-admin settings timezone:Europe/London` gibi ayarlayabilir. O zamana dek `begins:2h` gibi bir süre ver.
suggestion-time =
    { $time } ({ $weekday ->
        [1] Pazartesi
        [2] Salı
        [3] Çarşamba
        [4] Perşembe
        [5] Cuma
        [6] Cumartesi
       *[other] Pazar
    })
refused-weekly-needs-begins = Haftalık turnuva için bir saat gerekir. `begins:2h` gibi bir `begins` ekle; her hafta o saatte tekrarlanır.
refused-weekly-needs-manager = Haftalık turnuvayı yalnızca Sunucuyu Yönet izni olan bir üye kurabilir. Tek bir turnuva için `weekly` seçeneğini çıkar.
refused-already-entered = Zaten katıldın. Maçının sırası gelince seni etiketleyeceğim.
tournament-begins = Kendiliğinden başlar: { $moment }
weekly-begins = Başlangıç: { $moment }, sonra her hafta
tournament-delayed = ⏳ Bu kanaldaki diğer turnuva biter bitmez başlayacak.
tournament-reminder = ⏰ Turnuvanız { $moment } başlıyor. Hazırım düğmesine basmak için burada olun.
tournament-too-few = ⌛ En az { $least } oyuncu katılmadığı için bu turnuva başlamadı.
weekly-lapsed = Üst üste { $weeks } hafta böyle olduğu için haftalık turnuva sona erdi.
weekly-cancelled = Gelecek hafta turnuva olmayacak.
refused-tournament-begun = Turnuva başladı, oyuncular artık değişmez. Çekilmek için `/ngame resign` kullan.
entrant-put-out = Bir moderatör { $name } adlı üyeyi turnuvadan çıkardı.
champion-terms = Şampiyonluk için finali ve iki oyuncunun da hamle yaptığı en az bir maçı kazanmak gerekir.
button-bracket = Fikstür
bout-watch = izle
bracket-more = **Fikstür** { $more } maç daha gösterir.
game-weekly-tournament = Haftalık turnuva
pairing-terms = O zamana kadar hazır olmayan elenir.
