begins-advice = Gib für `begins` eine Dauer von 10 Sekunden bis 7 Tagen an, etwa `2h` oder `3d`. Hat der Server eine Zeitzone, geht auch `20:00`.
begins-unreadable = { $typed } ist weder eine Uhrzeit noch eine Dauer.
begins-too-soon = { $typed } ist schon vorbei oder zu bald.
begins-too-late = { $typed } liegt mehr als 7 Tage in der Zukunft.
refused-no-zone = Eine Uhrzeit braucht die Zeitzone des Servers. Ein Admin legt sie fest, etwa mit `/ngame-admin settings timezone:Europe/London`. Gib bis dahin eine Dauer an, etwa `begins:2h`.
suggestion-time =
    { $time } ({ $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[other] Sonntag
    })
refused-weekly-needs-begins = Ein wöchentliches Turnier braucht eine Zeit. Gib `begins` an, etwa `begins:2h`, dann findet es jede Woche zu dieser Zeit statt.
refused-weekly-needs-manager = Ein wöchentliches Turnier kann nur ein Mitglied mit „Server verwalten“ anlegen. Lass `weekly` weg, um ein einzelnes auszurichten.
refused-already-entered = Du bist schon dabei. Ich pinge dich an, wenn dein Match ansteht.
tournament-begins = Startet { $moment } von selbst
weekly-begins = Startet { $moment }, danach jede Woche
tournament-delayed = ⏳ Es startet, sobald das andere Turnier in diesem Kanal vorbei ist.
tournament-reminder = ⏰ Euer Turnier startet { $moment }. Seid dann hier und drückt „Bereit“.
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
