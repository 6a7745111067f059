### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, avec aide
kind-puzzle = Énigme
kind-duel = Duel
kind-duel-rated = Duel classé
kind-duel-unrated = Duel non classé
kind-party = Mêlée
kind-party-round = Mêlée, manche { $round }

rules-undrawn = Les règles sont tirées au sort au début de la partie.
challenge-named = ⚔️ { $host } défie { $guest } !
challenge-open = ⚔️ { $host } lance un défi à tous !
terms-named-starts = { $starter } commence · { $clock } par coup
terms-guest-starts = Qui accepte commence · { $clock } par coup
terms-toss = Pile ou face pour commencer · { $clock } par coup
terms-party = Qui perd une manche sort · { $clock } par coup
lobby-call = 🎉 { $host } lance une mêlée. Viens jouer !
lobby-seated = À table, { $seated } sur { $seats } : { $players }
offer-lapses = Expire { $moment }
offer-ends = Cette offre reste ouverte. Échéance : { $time }.

closed-declined = { $guest } a refusé le défi lancé par { $host }.
closed-cancelled =
    { $party ->
        [yes] La mêlée lancée par { $host } a été annulée.
       *[no] Le défi lancé par { $host } a été annulé.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ La mêlée lancée par { $host } a expiré avant de commencer.
       *[no] ⌛ Le défi lancé par { $host } a expiré sans réponse.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 La modération a arrêté la mêlée lancée par { $host }.
       *[no] 🛑 La modération a arrêté le défi lancé par { $host }.
    }

turn = 👉 À { $mover } de jouer
turn-yours = 👉 À toi de jouer
turn-thinking = 💭 { $computer } réfléchit…
offer-of-start = Tu commences, sauf si tu appuies sur **Jouer en 2e**.
choice-of-start = Un seul choix peut gagner : joue en premier, ou appuie sur **Jouer en 2e**.
clock-ends = ⏱️ Tu as { $clock }. Échéance : { $time }.
puzzle-terms = Un seul essai contre Difficile. On peut gagner.
retry-begins = 🔁 Réessaie à partir d’ici.
party-round-begins = 🔄 La manche { $round } a commencé.
party-circle = Encore { $left } sur { $players } : { $circle }
party-out = Hors jeu : { $players }
party-order = Classement final : { $places }
party-place = **{ $place }.** { $name }

result-won = 🏆 { $winner } a gagné
result-lost = 💥 { $loser } a perdu
result-lapsed = ⌛ Sans résultat
result-stopped = 🛑 Sans résultat

ending-landed = { $name } a atteint pile { $end }.
ending-day-over = Le jour de cette énigme est passé.
ending-idle = Personne n’a joué pendant 7 jours.
ending-stopped = La modération a arrêté la partie.

exit-resigned = { $name } a abandonné.
exit-timed-out = { $name } a épuisé son temps.
exit-said = { $name } a dit { $end }.
exit-passed = { $name } a dépassé { $end }.
exit-had-to-say = { $name } a dû dire { $said }.
exit-had-to-pass = { $name } a dû dépasser { $end }.

puzzle-streak =
    { $days ->
        [one] 🔥 Série : { $days } jour
       *[other] 🔥 Série : { $days } jours
    }
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), provisoire
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = Aucune cote n’a changé.
unrated-no-server = Non classé : les cotes sont propres à un serveur.
unrated-chosen-start = Non classé : le premier joueur a été choisi, pas tiré au sort.
unrated-forced = Non classé : avec un seul pas possible, tous les coups sont forcés.
unrated-too-short = Non classé : la partie fait moins de trois fois son plus grand pas.
unrated-played-enough = Non classé : ce duo a déjà joué { $games } parties classées aujourd’hui.
unrated-unplayed = Non classé : la partie a fini avant de vraiment démarrer.
unrated-toss = Non classé : le camp perdant n’a jamais eu de coup gagnant, le tirage a donc tout décidé. Dans `/ngame match`, c’est le talent qui décide.
rematch-withdrawn = Tu n’attends plus de revanche.
rematch-waiting = 🔁 Revanche ? On attend { $players }.
rematch-needs-another = 🔁 Revanche ? Il manque encore un joueur.

ping-challenged = ⚔️ { $name }, on te lance un défi.
ping-accepted-first = ⚔️ { $name }, ton défi est accepté. Tu commences.
ping-accepted-second = ⚔️ { $name }, ton défi est accepté. Tu joues en second.
ping-begun = ⚔️ { $players }, la partie est lancée. { $mover } commence.
ping-begun-first = ⚔️ { $name }, ta partie est lancée. Tu commences.
ping-turn = 👉 { $name }, à toi de jouer. Le total est de { $total }.
ping-reminder = ⏰ { $name }, la moitié de ton temps est écoulée. À toi de jouer : { $link }
board-replaced = { $game } : voir le nouveau plateau
board-elsewhere = Cette partie se joue dans { $channel }. Pour la continuer, utilise `/ngame board` là-bas.
left-game = Tu as quitté **{ $game }** et tu peux lancer une autre partie.
puzzle-stopped = 🛑 Tu as arrêté la partie privée que jouait { $name }.

challenges-allowed = Les autres membres peuvent te défier.
challenges-refused = Personne ne peut te défier nommément, sur aucun serveur. Pour changer ça : `/ngame challenges allow:true`.

resign-rated = **Abandonner cette partie ?** Elle est classée, ta cote peut donc baisser.
resign-plain = **Abandonner cette partie ?**
resign-which = **Tu as plusieurs parties ici. Laquelle veux-tu quitter ?**

history-empty = Aucun coup pour l’instant.
history-last = Les { $shown } derniers coups sur { $made }.
history-in-file = Les { $made } coups sont dans le fichier.
history-needs-files = Pour le reste, il faut la permission Joindre des fichiers.
column-round = Manche
column-seat = Qui
column-step = Pas
column-total = Total
