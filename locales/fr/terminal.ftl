### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

terminal-greeting = **ngame** · tape `help` pour les commandes, ou `q` pour quitter
terminal-thinking = Total : { $total }. L’ordinateur réfléchit…
terminal-not-text = Cette ligne contient un octet qui n’est pas de l’UTF-8, je l’ai donc ignorée. Retape-la.
choice-custom = custom: choisir tes propres nombres
choice-demo = demo : essayer tout le bot dans un salon simulé
choice-play = play : jouer contre l’ordinateur
choice-setup = setup : connecter le bot à Discord

ask-activity = Que veux-tu faire ?
ask-game = Quel jeu ?
ask-minimum = Plus petit pas ?
ask-maximum = Plus grand pas ?
ask-base = Nombre de départ ?
ask-final = Nombre final ?
ask-goal = L’éviter (avoid) ou l’atteindre (reach) ?
ask-difficulty = Difficulté ?
ask-first = Qui commence ? (y pour toi, n pour l’ordinateur)
ask-again = Rejouer ? (`new` pour le menu)

wrong-choice = Ce n’est pas dans la liste. Tape son numéro ou son nom.
wrong-number = Il faut un seul nombre entier. Réessaie.
wrong-again = Cette partie est finie. Tape y pour rejouer, n pour quitter, new pour le menu, ou le mot d’un bouton.

solve-past-the-end = À { $total }, la partie est finie. Donne un `--at` d’au plus { $last_safe }, le dernier nombre sûr.
solve-too-far-back = Une liste de pas n’est résolue que jusqu’à { $most } avant la fin. Donne un `--at` d’au moins { $lowest }.
solve-out-of-range = { $total } est hors limites. Garde `--at` dans ±10^15.
solve-moves-after-the-end = La partie a fini à { $end }. Retire { $total } et la suite de `{ $flag }`.
solve-no-such-step = Aucun pas ne mène de { $from } à { $to }. Liste dans `{ $flag }` chaque total dit, dans l’ordre.
solve-unwritten = Impossible d’écrire { $path } : { $cause }.
solve-unprinted = Impossible d’afficher : { $cause }.

demo-greeting = **ngame demo** · Ce salon est simulé, et rien n’y est enregistré. Tu es { $name }. Tape une commande, un nombre ou le texte d’un bouton, ou `q` pour quitter.
demo-other-speaker = Pour parler à la place de quelqu’un d’autre, commence la ligne par son nom, comme `bob: 2`.
demo-private = Ce message n’est visible que par { $name }.
demo-moment = dans { $span }
demo-full = La démo n’accueille que { $most } personnes. Reprends un nom déjà utilisé.
