### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` tüm kurallarını kendi belirler. Diğer kural seçeneklerini boş bırak.
setup-steps-with-range = `steps`, `min` ve `max` yerine geçer. Ya birini ya ötekini ver.
setup-step-out-of-range = Adım { $size } olamaz. `min` ve `max` 1 ile 10^15 arasında olmalı.
setup-reversed = `min` ({ $min }), `max` ({ $max }) değerinden büyük. `max` en az { $min } olmalı.
setup-no-steps = `steps` boş. `1,3,4` gibi yaz.
setup-too-many-steps = `steps` içinde { $count } adım var. En fazla { $most } tane yaz ya da `min` ve `max` kullan.
setup-bad-step = { $typed }, 1 ile { $most } arasında bir tam sayı değil. `steps` değerini `1,3,4` gibi yaz.
setup-out-of-range = { $total } sınırların dışında. `base` ve `final` ±10^15 içinde olmalı.
setup-backwards = Sayı yalnızca artar; bu yüzden `final` ({ $end }), `base` ({ $base }) değerinden büyük olmalı.
setup-no-safe-move = İlk oyuncunun güvenli hamlesi olmazdı: en küçük adımla toplam { $nearest } oluyor, son güvenli sayı ise { $last_safe }. Daha büyük bir `final` ver.
setup-too-long = `steps` kullanırken `final`, `base` değerinden en çok { $most } fazla olabilir; şu an fark { $span }. Kısalt ya da `min` ve `max` kullan.
clock-unreadable = { $typed } bir süre değil.
clock-too-short = { $typed } çok kısa.
clock-too-long = { $typed } çok uzun.
clock-advice = `clock` 10 saniye ile 7 gün arasında olmalı: `30s`, `5m` veya `1d` gibi.
move-empty = Bu hamle boş.
move-not-a-number = Bu bir sayı değil.
move-fraction = Yalnızca tam sayılar geçerli, ondalık olmaz.
move-several-numbers = Birden fazla sayı yazdın; bir hamlede yalnızca bir sayı olur.
move-too-many-digits = Bu sayının basamağı çok fazla.
move-not-upwards = Toplam { $total } ve artması gerekiyor.
move-illegal-step = { $size } ekleyemezsin.
move-illegal-total = Toplam { $total }, yani bu { $size } eklemek demek. Adım { $steps } olmalı.
move-wants-total = Bu oyunda yeni toplam yazılır. { $step } eklemek için `{ $total }` veya `+{ $step }` yaz.
move-wants-step = Bu oyunda adım yazılır. Toplamı { $total } yapmak için `{ $step }` yaz.
