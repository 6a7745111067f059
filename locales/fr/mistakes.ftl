### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

setup-random-with-options = `random` tire toutes ses règles au sort. Retire les autres options de règles.
setup-steps-with-range = `steps` remplace `min` et `max`. Donne l’un ou l’autre.
setup-step-out-of-range = Un pas ne peut pas valoir { $size }. Donne un `min` et un `max` de 1 à 10^15.
setup-reversed = `min` vaut { $min }, soit plus que `max` ({ $max }). Donne un `max` d’au moins { $min }.
setup-no-steps = `steps` est vide. Liste les pas ainsi : `1,3,4`.
setup-too-many-steps = `steps` contient { $count } pas. Donnes-en { $most } au plus, ou utilise `min` et `max`.
setup-bad-step = { $typed } n’est pas un entier de 1 à { $most }. Écris `steps` ainsi : `1,3,4`.
setup-out-of-range = { $total } est hors limites. Garde `base` et `final` dans ±10^15.
setup-backwards = Le total ne fait que monter, donc `final` ({ $end }) doit dépasser `base` ({ $base }).
setup-no-safe-move = Le premier joueur n’aurait aucun coup sûr : le plus petit pas donne { $nearest }, et le dernier nombre sûr est { $last_safe }. Augmente `final`.
setup-too-long = Avec `steps`, `final` peut dépasser `base` de { $most } au plus, pas de { $span }. Raccourcis, ou utilise `min` et `max`.

clock-unreadable = { $typed } n’est pas une durée.
clock-too-short = { $typed }, c’est trop court.
clock-too-long = { $typed }, c’est trop long.
clock-advice = Donne un `clock` de 10 secondes à 7 jours, comme `30s`, `5m` ou `1d`.

move-empty = Ce coup est vide.
move-not-a-number = Ce n’est pas un nombre.
move-fraction = Seuls les entiers comptent, sans décimales.
move-several-numbers = Il y a plusieurs nombres, et un coup n’en a qu’un.
move-broken-run = Pour compter à voix haute, commence à { $next } et ne saute aucun nombre.
move-fits-other-game = Tu peux jouer ce coup dans ton autre partie ici : { $game }
move-too-many-digits = Ce nombre a trop de chiffres.
move-not-upwards = Le total est de { $total }, et il doit monter.
move-illegal-step = Tu ne peux pas ajouter { $size }.
move-illegal-total = Le total est de { $total }, ce serait donc un pas de { $size }. Tu peux ajouter { $steps }.
move-wants-total = Ce jeu attend le nouveau total. Pour ajouter { $step }, tape `{ $total }` ou `+{ $step }`.
move-wants-step = Ce jeu attend le pas. Pour arriver à { $total }, tape `{ $step }`.
