### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-refuse = Keine Herausforderungen
button-join = Mitmachen
button-leave = Verlassen
button-begin = Starten
button-other = Andere…
button-hint = Tipp
button-undo = Zurück
button-resign = Aufgeben
button-confirm-resign = Ja, aufgeben
button-go-second = Bot beginnt
button-ready = Bereit
button-withdraw = Doch nicht
button-refresh = Neu laden
button-rematch = Revanche
button-review = Analyse
button-retry = Neuversuch
button-share = Teilen
button-show = Brett zeigen
button-play = Spielen
button-ladder = Leiter
button-next-level = Nächstes Level
button-try-again = Noch mal
button-results = Ergebnisse
button-close = Schließen
button-explain = Erklären
button-previous = Zurück
button-next = Weiter
button-more = Mehr
button-show-tournament = Turnier zeigen
button-new-season = Neue Saison starten
button-erase = Serverdaten löschen
button-daily = Tagesrätsel
button-table = Tisch
button-forget = Meine Daten löschen
button-show-numbered = Brett { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }
form-title = Dein Zug ab { $total }
form-total = Die neue Summe
form-step = Dein Schritt
form-unavailable = Gib den Zug mit `/move` ein.
suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, verliert)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (ergibt { $total }, verliert)
       *[no] { $number } (ergibt { $total })
    }
