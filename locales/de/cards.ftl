### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = Ich kann in diesem Kanal nicht von selbst posten und daher keine Karte aktuell halten. Bitte einen Admin, ngame zum Server hinzuzufügen und hier „Kanal ansehen“ und „Nachrichten senden“ zu erlauben.
refused-too-many-cards = Du hast { $cards } Rätsel und Turniere offen, mehr geht nicht. Schließe erst eins oder warte: Ein Rätsel endet nach 7 Tagen.
refused-card-gone = Das ist weg: Ich habe hier nichts mehr dazu. Poste etwas Neues mit `/ngame puzzle` oder `/ngame tournament`.
refused-not-host-or-moderator = Das kann nur { $host } oder ein Mitglied mit „Nachrichten verwalten“.
card-replaced = Diese Karte steht jetzt weiter unten im Kanal.
card-heading = 🧩 { $game }
card-terms = Besiege den Computer auf Schwer, privat und mit beliebig vielen Versuchen. Du wählst, wer beginnt.
card-turnout = Versucht: **{ $tried }** · Gewonnen: **{ $won }**
card-winner =
    { $tries ->
        [one] { $name } · { $tries } Versuch
       *[other] { $name } · { $tries } Versuche
    }
card-closes = Von { $host } · endet { $moment }
card-closed = Von { $host } · geschlossen
card-was-closed = Das Rätsel ist geschlossen. Gleich zeigt das auch die Karte, samt „Erklären“.
results-row =
    { $won ->
        [yes] ✅ { $name } im { $tries }. Versuch
       *[no] ⬜ { $name } · { $tries ->
            [one] { $tries } Versuch
           *[other] { $tries } Versuche
        }
    }
results-row-helped = 💡 { $name } mit Hilfe gewonnen · { $tries }. Versuch
results-page = Seite { $page } von { $pages }
try-counted = Dein Sieg steht auf der Karte des Rätsels.
try-assisted = Du hattest Hilfe bei diesen Regeln. Ein Sieg zählt trotzdem, aber die Karte nennt dich nicht.
refused-card-open = Zu diesem Rätsel gibt es erst Hilfe, wenn seine Karte geschlossen ist. Bleib dran: Es ist zu schaffen.
refused-card-closed = Dieses Rätsel ist geschlossen. Drück „Erklären“ für die Lösung.
game-tournament = Turnier
tournament-call = Ein K.-o.-Turnier für { $least } bis { $places } Spieler. Mach mit!
tournament-entrants = **{ $joined }** dabei: { $players }
tournament-joined = Du bist dabei. Ich pinge dich hier an, wenn dein Match ansteht. Dann hast du mindestens 5 Minuten, um „Bereit“ zu drücken.
tournament-left = Du hast das Turnier verlassen.
tournament-begun = Das Turnier hat begonnen. Die ersten Paarungen kommen gleich.
tournament-was-cancelled = Das Turnier ist abgesagt. Begonnene Matches können noch zu Ende gespielt werden.
tournament-cancelled = 🛑 Dieses Turnier wurde abgesagt.
tournament-lapsed = ⌛ Dieses Turnier ist vor dem Start verfallen.
tournament-won = 🏆 { $winner } gewinnt das Turnier
tournament-no-champion = ⌛ Kein Champion
tournament-hosted = { $players } Spieler waren dabei. Host: { $host }
round-name =
    { $places ->
        [2] Finale
        [4] Halbfinale
        [8] Viertelfinale
        [16] Achtelfinale
       *[other] Runde der { $places }
    }
bout-paired = { $one } vs. { $other }
bout-won = { $winner } > { $loser }
bout-void = ❌ { $one }, { $other }
bout-waiting = { $name } vs. …
bout-byes = Freilos: { $players }
pairing-players = ⚔️ { $one } gegen { $other }
pairing-walkover = 🏆 { $winner } kommt weiter.
refused-tournament-here = In diesem Kanal gibt es schon ein Turnier. Warte, bis es endet, oder nimm einen anderen Kanal.
refused-not-entered = Du bist bei diesem Turnier nicht dabei. Drück dafür „Mitmachen“.
refused-tournament-full = Alle { $places } Plätze sind belegt. Starte ein neues Turnier in einem anderen Kanal.
refused-too-few = Ein Turnier braucht mindestens { $least } Spieler. Warte, bis weitere „Mitmachen“ drücken.
refused-tournament-over = Dieses Turnier ist vorbei. Starte ein neues mit `/ngame tournament`.
