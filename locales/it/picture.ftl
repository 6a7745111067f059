### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = L'errore è stato { $said }: con { $better } si vinceva
picture-hopeless =
    { $first ->
        [yes] Il primo giocatore non aveva speranze
       *[no] Il secondo giocatore non aveva speranze
    }
picture-open =
    { $first ->
        [yes] All'interruzione vinceva il primo giocatore
       *[no] All'interruzione vinceva il secondo giocatore
    }
picture-forfeit =
    { $first ->
        [yes] Il primo giocatore vinceva, ma si è fermato
       *[no] Il secondo giocatore vinceva, ma si è fermato
    }
picture-best-play =
    { $first ->
        [yes] Con un gioco perfetto vince il primo giocatore
       *[no] Con un gioco perfetto vince il secondo giocatore
    }
picture-said = detto { $total }
picture-wins = { $total } vince
legend-key = numero chiave
legend-more-keys = altri numeri chiave
legend-loses = perde
legend-first = primo
legend-second = secondo
legend-left-out = omessi
legend-label = { $label } è { $total }
picture-alt-text = { $headline }. { $rules } Una linea dei numeri indica i numeri chiave, con sopra le mosse del primo giocatore e sotto quelle del secondo.
