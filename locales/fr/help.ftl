### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · des jeux où l’on compte
help-intro = À tour de rôle, faites monter un même total. Au 21, on ajoute 1, 2 ou 3 : qui atteint ou dépasse 21 perd.
help-ways =
    `/ngame start` Tu affrontes l’ordinateur.
    `/ngame ladder` Tu apprends en 26 niveaux.
    `/ngame daily` Tu fais les énigmes du jour.
    `/ngame challenge` Deux joueurs font une partie.
    `/ngame match` Deux joueurs font plusieurs parties, aux règles nouvelles.
    `/ngame table` Un groupe compte, manche après manche. On va et vient librement.
    `/ngame party` Qui perd une manche est éliminé, jusqu’au dernier.
    `/ngame tournament` On joue des matchs à deux pour le titre.
    `/ngame puzzle` Chacun tente la même partie contre l’ordinateur.
help-forget = `/ngame forget` efface tes données.
help-example =
    Choisis un `game`, ou fixe tes règles :
    `/ngame start min:2 max:5 final:40`
help-terminal =
    Tape un nombre pour jouer, ou le mot d’un bouton.
    `hint`, `undo`, `review`, `explain` : apprendre à gagner
    `go second` : laisser l’ordinateur commencer
    `ladder` : 26 niveaux
    `board`, `history`, `stats` : faire le point
    `resign` : abandonner cette partie
    `new` : revenir au menu, après une partie
    `q` : quitter
help-privacy-policy = Lis la [politique de confidentialité]({ $url }).

forget-question = **Effacer tout ce que ngame a enregistré sur toi ?**
forget-warning = Tes parties, stats, cotes, série, niveaux et titres disparaissent, sur tous les serveurs. Tes parties en cours finissent comme si tu avais abandonné, et on pourra de nouveau te défier. C’est irréversible.
forget-done = C’est fait. ngame a effacé tout ce qu’il avait enregistré sur toi.
