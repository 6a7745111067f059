### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **Einstellungen dieses Servers**
settings-language = `language`: Die Sprache öffentlicher Nachrichten ist { $name }.
settings-language-auto = `language:auto` Öffentliche Nachrichten folgen der Sprache des Servers, sonst der der Spieler.
settings-solo =
    { $solo ->
        [private] `solo:private` Partien gegen den Computer, Statistiken und Ranglisten sieht nur, wer sie aufruft.
       *[public] `solo:public` Partien gegen den Computer, Statistiken und Ranglisten sehen alle.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` Es gibt keine Tipps, Zugrücknahmen, Analysen, Neuversuche oder Erklärungen, außer zu geschlossenen Rätseln.
       *[on] `coach:on` Tipps, Zugrücknahmen, Analysen, Neuversuche und Erklärungen sind hier erlaubt.
    }
settings-zone = `timezone:{ $zone }` Die Tagesrätsel wechseln dort um Mitternacht, und `begins` nimmt eine Uhrzeit an.
settings-no-zone = `timezone` ist nicht gesetzt, also wechseln die Tagesrätsel um Mitternacht UTC.
settings-channels = Um ngame auf bestimmte Kanäle oder Rollen zu beschränken, öffne Servereinstellungen → Integrationen → ngame.
refused-unknown-zone = { $typed } ist keine Zeitzone. Tippe den englischen Namen einer nahen Großstadt und wähle einen Vorschlag, etwa `Europe/Berlin`.
refused-stale-confirmation = Der Button wurde schon benutzt oder ist abgelaufen. Nutze den Befehl noch einmal für einen neuen.
season-question = **Neue Saison starten?**
season-warning = Ich poste hier die finale Top Ten, dann beginnen alle Wertungen auf diesem Server von vorn. Das lässt sich nicht rückgängig machen.
season-over = 🏁 Die Saison ist vorbei
season-standings = Endstand, mit gewonnenen und verlorenen Duellen:
season-empty = Niemand hatte eine Wertung.
season-begins = Jetzt beginnt eine neue Saison, alle starten bei 1500.
erase-question = **Alles löschen, was ngame über diesen Server gespeichert hat?**
erase-warning = Laufende Partien und Turniere enden ohne Ergebnis. Partien, Rätsel, Wertungen, Titel, Ranglisten und Einstellungen werden gelöscht. Mitglieder behalten ihre eigenen Statistiken, Serien und Level. Das lässt sich nicht rückgängig machen.
erase-begun = Erledigt. Laufende Spiele sind beendet, und alles andere wird jetzt gelöscht. Auf einem sehr großen Server dauert das einige Minuten.
