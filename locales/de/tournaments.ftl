begins-advice = Gib für `begins` eine Zeit ab jetzt an, von 10 Sekunden bis 7 Tagen, etwa `30m`, `2h` oder `3d`.
refused-weekly-needs-begins = Ein wöchentliches Turnier braucht eine Zeit. Gib `begins` an, etwa `begins:2h`, dann findet es jede Woche zu dieser Zeit statt.
refused-weekly-needs-manager = Ein wöchentliches Turnier kann nur ein Mitglied mit „Server verwalten“ anlegen. Lass `weekly` weg, um ein einzelnes auszurichten.
refused-already-entered = Du bist schon dabei. Ich pinge dich an, wenn dein Match ansteht.
tournament-begins = Startet { $moment } von selbst
weekly-begins = Startet { $moment }, danach jede Woche
tournament-delayed = ⏳ Es startet, sobald das andere Turnier in diesem Kanal vorbei ist.
tournament-too-few = ⌛ Weniger als { $least } waren dabei, also fällt dieses Turnier aus.
weekly-lapsed = Das war { $weeks } Wochen in Folge so, also endet die wöchentliche Reihe.
weekly-cancelled = Nächste Woche gibt es kein Turnier mehr.
refused-tournament-begun = Das Turnier hat begonnen, die Spieler stehen fest. Zum Aussteigen nutze `/ngame resign`.
entrant-put-out = Die Moderation hat { $name } aus dem Turnier genommen.
champion-terms = Für den Titel muss man das Finale gewinnen und mindestens ein Match, in dem beide gezogen haben.
button-bracket = Turnierbaum
bout-watch = ansehen
bracket-more =
    { $more ->
        [one] Der **Turnierbaum** zeigt { $more } weiteres Match.
       *[other] Der **Turnierbaum** zeigt { $more } weitere Matches.
    }
game-weekly-tournament = Wochenturnier
pairing-terms = Wer bis dahin nicht bereit ist, scheidet aus.
