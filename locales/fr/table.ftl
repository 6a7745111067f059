### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = Table, manche { $round }
table-round-lost = 💥 { $name } a dû dire { $said } !
table-round-won = 🏆 { $name } a dit { $said } et gagne la manche !
table-round-blundered = 💥 { $name } a dit { $said } !
table-unforced = 🤦 Il restait pourtant un nombre sûr.
table-lost-again = 🙈 Ça fait { $rounds } de suite.
table-won-again = 🔥 Ça fait { $rounds } de suite.
table-thanks-to = 😈 Avec les compliments de { $name }.
table-earlier-round = Manche { $round } : { $result }
table-tally-lost = Manches perdues : { $tally }
table-tally-won = Manches gagnées : { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = Ensuite : { $next } · { $seated } à table
table-alone = L’ordinateur occupe une place jusqu’à ce que quelqu’un arrive.
table-asleep = 💤 Temps écoulé : { $players }. Rejoindre permet de reprendre une place.
table-empty = La table est vide. Appuie sur un nombre pour commencer à compter.
table-round-over = La manche { $round } s’est terminée ainsi :
table-lapsed = ⌛ Cette table a fermé après 7 jours sans personne.
table-closed = Cette table est fermée.
refused-not-seated = Tu n’as pas de place à la table de ce salon. Appuie sur Rejoindre sur son plateau pour en prendre une.
refused-already-seated = Tu as déjà une place. Appuie sur un nombre quand c’est ton tour.
refused-table-full = Les { $seats } places sont prises. Attends qu’une se libère, ou ouvre une table dans un autre salon.
refused-table-in-use = D’autres jouent à la table de ce salon, il faut donc la permission Gérer les messages pour en changer les règles. Rejoins-les, ou utilise un autre salon.
refused-table-clock = Une table permet au plus 10 minutes par coup. Choisis une durée plus courte pour `clock`, comme `1m`.
