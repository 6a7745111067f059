-- What a daily card adds to its row in cards. A server has at most one that is open.
CREATE TABLE daily_cards (
    card           INTEGER PRIMARY KEY,
    day            INTEGER NOT NULL,
    stage          TEXT NOT NULL,       -- open, over, stopped or deserted
    streak_days    INTEGER,             -- the server's streak when the card was posted; NULL without one
    streak_through INTEGER,
    idle_days      INTEGER NOT NULL
) STRICT;

-- The members who pressed a daily card's Play, with the try on which they solved each puzzle before midnight.
CREATE TABLE daily_players (
    card   INTEGER NOT NULL,
    member INTEGER NOT NULL,
    easy   INTEGER,
    medium INTEGER,
    hard   INTEGER,
    solved INTEGER,                     -- when the card counted their latest win; NULL without one
    PRIMARY KEY (card, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_players_by_member ON daily_players (member);
-- A daily card names its predecessor's players, so it must be found when one of them is forgotten.
CREATE INDEX cards_by_predecessor ON cards (predecessor) WHERE predecessor NOTNULL;
