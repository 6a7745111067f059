### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Kabul et
button-decline = Reddet
button-cancel = İptal
button-refuse = Bana meydan okunmasın
button-join = Katıl
button-leave = Ayrıl
button-begin = Başlat
button-other = Diğer…
button-hint = İpucu
button-undo = Geri al
button-resign = Pes et
button-confirm-resign = Evet, pes
button-go-second = İkinci oyna
button-ready = Hazırım
button-withdraw = Vazgeç
button-refresh = Yenile
button-rematch = Rövanş
button-review = Analiz
button-retry = Yeniden dene
button-share = Paylaş
button-show = Tahtayı göster
button-play = Oyna
button-ladder = Merdiven
button-next-level = Sonraki seviye
button-try-again = Bir daha
button-results = Sonuçlar
button-close = Kapat
button-explain = Açıkla
button-previous = Önceki
button-next = Sonraki
button-more = Daha fazla
button-show-tournament = Turnuvayı göster
button-new-season = Yeni sezonu başlat
button-erase = Sunucu verilerini sil
button-daily = Günlük
button-table = Masa
button-forget = Verilerimi sil
button-show-numbered = Tahta { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }
form-title = Hamlen (toplam { $total })
form-total = Yeni toplam
form-step = Eklenecek adım
form-unavailable = `/move` ile yaz.
suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, kaybettirir)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } ({ $total } eder, kaybettirir)
       *[no] { $number } ({ $total } eder)
    }
