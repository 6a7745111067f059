### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, mit Hilfe
kind-puzzle = Rätsel
kind-duel = Duell
kind-duel-rated = Gewertetes Duell
kind-duel-unrated = Ungewertetes Duell
kind-party = Party
kind-party-round = Party, Runde { $round }
rules-undrawn = Die Regeln werden zum Start ausgelost.
challenge-named = ⚔️ { $host } fordert { $guest } heraus!
challenge-open = ⚔️ { $host } fordert alle heraus!
terms-named-starts = { $starter } beginnt · { $clock } pro Zug
terms-guest-starts = Wer annimmt, beginnt · { $clock } pro Zug
terms-toss = Die Münze entscheidet, wer beginnt · { $clock } pro Zug
terms-party = Wer eine Runde verliert, ist raus · { $clock } pro Zug
lobby-call = 🎉 { $host } lädt ein. Mach mit!
lobby-seated = { $seated } von { $seats } dabei: { $players }
offer-lapses = Verfällt { $moment }
offer-ends = Das Angebot gilt bis { $time }.
closed-declined = { $guest } hat die Herausforderung von { $host } abgelehnt.
closed-cancelled =
    { $party ->
        [yes] Die Party von { $host } wurde abgesagt.
       *[no] Die Herausforderung von { $host } wurde zurückgezogen.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ Die Party von { $host } ist vor dem Start verfallen.
       *[no] ⌛ Die Herausforderung von { $host } ist ohne Antwort verfallen.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 Ein Mod hat die Party von { $host } gestoppt.
       *[no] 🛑 Ein Mod hat die Herausforderung von { $host } gestoppt.
    }
turn = 👉 { $mover } ist dran
turn-yours = 👉 Du bist dran
turn-thinking = 💭 { $computer } denkt nach…
offer-of-start = Du beginnst, außer du drückst **Bot beginnt**.
choice-of-start = Nur eine Wahl kann gewinnen: Zieh zuerst oder drück **Bot beginnt**.
clock-ends = ⏱️ Du hast { $clock }, bis { $time }.
puzzle-terms = Ein Versuch gegen Schwer. Ein Sieg ist möglich.
retry-begins = 🔁 Versuch es ab hier noch mal.
party-round-begins = 🔄 Runde { $round } hat begonnen.
party-circle = Noch { $left } von { $players }: { $circle }
party-out = Raus: { $players }
party-order = Endstand: { $places }
party-place = **{ $place }.** { $name }
result-won = 🏆 { $winner } gewinnt
result-lost = 💥 { $loser } verliert
result-lapsed = ⌛ Kein Ergebnis
result-stopped = 🛑 Kein Ergebnis
ending-landed = { $name } hat genau { $end } getroffen.
ending-day-over = Der Tag dieses Rätsels ist vorbei.
ending-idle = 7 Tage lang hat niemand gezogen.
ending-stopped = Ein Mod hat die Partie gestoppt.
exit-resigned = { $name } hat aufgegeben.
exit-timed-out = { $name } hat die Zeit überschritten.
exit-said = { $name } hat { $end } gesagt.
exit-passed = { $name } ging über { $end } hinaus.
exit-had-to-say = { $name } musste { $said } sagen.
exit-had-to-pass = { $name } musste über { $end } hinaus.
puzzle-streak =
    { $days ->
        [one] 🔥 Serie: { $days } Tag
       *[other] 🔥 Serie: { $days } Tage
    }
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), vorläufig
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = Keine Wertung hat sich geändert.
unrated-no-server = Ungewertet: Wertungen gibt es nur auf Servern.
unrated-chosen-start = Ungewertet: Es wurde nicht gelost, wer beginnt.
unrated-forced = Ungewertet: Bei nur einer Schrittgröße ist jeder Zug erzwungen.
unrated-too-short = Ungewertet: Die Partie ist kürzer als drei ihrer größten Schritte.
unrated-played-enough = Ungewertet: Die beiden hatten heute schon { $games } gewertete Partien.
unrated-unplayed = Ungewertet: Es war vorbei, bevor es richtig losging.
unrated-toss = Ungewertet: Wer verlor, hatte nie einen Gewinnzug, also entschied die Münze. Bei `/ngame match` entscheidet das Können.
rematch-withdrawn = Du wartest nicht mehr auf eine Revanche.
rematch-waiting = 🔁 Revanche? Warten auf { $players }.
rematch-needs-another = 🔁 Revanche? Es fehlt noch ein Spieler.
ping-challenged = ⚔️ { $name }, du wurdest herausgefordert.
ping-accepted-first = ⚔️ { $name }, deine Herausforderung wurde angenommen. Du beginnst.
ping-accepted-second = ⚔️ { $name }, deine Herausforderung wurde angenommen. Dein Gegner beginnt.
ping-begun = ⚔️ { $players }, die Partie läuft. { $mover } beginnt.
ping-begun-first = ⚔️ { $name }, deine Partie läuft. Du beginnst.
ping-turn = 👉 { $name }, du bist dran. Die Summe ist { $total }.
ping-reminder = ⏰ { $name }, die Hälfte deiner Zeit ist um. Du bist am Zug: { $link }
board-replaced = { $game }: siehe das neuere Brett
board-elsewhere = Diese Partie läuft in { $channel }. Zum Weiterspielen nutze dort `/ngame board`.
left-game = Du hast **{ $game }** verlassen und kannst eine neue Partie starten.
puzzle-stopped = 🛑 Du hast die private Partie von { $name } gestoppt.
challenges-allowed = Andere Mitglieder können dich herausfordern.
challenges-refused = Niemand kann dich direkt herausfordern, auf keinem Server. `/ngame challenges allow:true` ändert das.
resign-rated = **Diese Partie aufgeben?** Sie ist gewertet, das kann dich also Punkte kosten.
resign-plain = **Diese Partie aufgeben?**
resign-which = **Du hast hier mehrere Partien. Welche willst du verlassen?**
history-empty = Noch keine Züge.
history-last = Die letzten { $shown } von { $made } Zügen.
history-in-file = Alle { $made } Züge stehen in der Datei.
history-needs-files = Für den Rest fehlt die Berechtigung „Dateien anhängen“.
column-round = Runde
column-seat = Platz
column-step = Schritt
column-total = Summe
