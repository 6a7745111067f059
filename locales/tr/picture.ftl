### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = { $said } hataydı: { $better } kazandırırdı
picture-hopeless =
    { $first ->
        [yes] İlk oyuncunun hiç şansı yoktu
       *[no] İkinci oyuncunun hiç şansı yoktu
    }
picture-open =
    { $first ->
        [yes] Oyun durduğunda ilk oyuncu kazanıyordu
       *[no] Oyun durduğunda ikinci oyuncu kazanıyordu
    }
picture-forfeit =
    { $first ->
        [yes] İlk oyuncu kazanıyordu ama devam etmedi
       *[no] İkinci oyuncu kazanıyordu ama devam etmedi
    }
picture-best-play =
    { $first ->
        [yes] Kusursuz oyunla ilk oyuncu kazanır
       *[no] Kusursuz oyunla ikinci oyuncu kazanır
    }
picture-said = { $total } dedi
picture-wins = { $total } kazanır
legend-key = anahtar sayı
legend-more-keys = diğer anahtarlar
legend-loses = kaybeder
legend-first = ilk
legend-second = ikinci
legend-left-out = atlanan
legend-label = { $label } = { $total }
picture-alt-text = { $headline }. { $rules } Bir sayı doğrusunda anahtar sayılar işaretli; ilk oyuncunun hamleleri üstte, ikincininkiler altta.
