### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = Maç
game-rated-match = Puanlı maç
match-length =
    { $games ->
        [1] Tek oyun
       *[other] { $games } oyun üzerinden
    }
kind-match-game = Oyun { $game }/{ $games }
rules-fresh = Her oyunun kuralları yenidir ve başlarken gösterilir.
terms-match = { $length } · hamle başına { $clock }
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }
ready-call =
    { $first ->
        [yes] Başlamak için ikiniz de **Hazırım** düğmesine basın.
       *[no] Sonraki oyun için ikiniz de **Hazırım** düğmesine basın.
    }
ready-waiting = { $name } bekleniyor.
ping-get-ready = ⚔️ { $players }, maç zamanı. Tahtadaki Hazırım düğmesine basmak gerekiyor.
result-match-won = 🏆 { $winner } maçı kazandı
match-resigned = { $name } maçtan çekildi.
match-absent = { $name } Hazırım düğmesine zamanında basmadı.
match-lead = Kimse Hazırım düğmesine basmadı, önde olan kazandı.
match-abandoned = Kimse Hazırım düğmesine zamanında basmadı.
match-stopped = Maç iptal edildi.
resign-match-game = **Bu oyunda pes ediyor musun?** Oyunu, belki maçı da rakibin kazanır.
resign-match = **Pes edip maçtan çekiliyor musun?** Maçı rakibin kazanır.
left-match-game = O oyunda pes ettin. Bir daha pes etmezsen maç sürer.
