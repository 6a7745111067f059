### /ngame-admin. A setting's name and value, in `backticks`, stay in English.

settings-title = **This server's settings**
settings-language = `language`: public messages are in { $name }.
settings-language-auto = `language:auto` Public messages follow the server's language, or else the players'.
settings-solo =
    { $solo ->
        [private] `solo:private` Only the member who asked sees games against the computer, stats and leaderboards.
       *[public] `solo:public` Everyone sees games against the computer, stats and leaderboards.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` There are no hints, undo, reviews, retries or explanations, except of a closed puzzle.
       *[on] `coach:on` Hints, undo, reviews, retries and explanations work here.
    }
settings-zone = `timezone:{ $zone }` The daily puzzles change at midnight there, and `begins` takes a time of day.
settings-no-zone = `timezone` is not set, so the daily puzzles change at midnight UTC.
settings-channels = To confine ngame to some channels or roles, open Server Settings → Integrations → ngame.
refused-unknown-zone = { $typed } isn't the name of a time zone. Type a large city near you and pick a suggestion, like `Europe/London`.
refused-stale-confirmation = That button has been used, or has expired. Use the command again for a new one.

## Seasons

season-question = **Start a new season?**
season-warning = I will post the final top ten here, and then every rating in this server starts again. This cannot be undone.
season-over = 🏁 The season is over
season-standings = Final ratings, with duels won and lost:
season-empty = Nobody had a rating.
season-begins = A new season begins now, with everyone at 1500.

## Erasing

erase-question = **Erase everything ngame has stored about this server?**
erase-warning = Live games and tournaments end with no result. Games, puzzles, ratings, titles, leaderboards and settings go. Members keep their own stats, streaks and levels. This cannot be undone.
erase-begun = Done. Live games have ended, and everything else is being deleted now. In a very large server, that takes some minutes.
