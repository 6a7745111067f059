-- What a game of a match adds to its row in games, which has its clock and stakes.
CREATE TABLE match_games (
    game          INTEGER PRIMARY KEY,
    length        TEXT NOT NULL,
    opener        INTEGER,              -- the match's first game, unless this is that
    first_wins    INTEGER NOT NULL,     -- in earlier games, by this game's seats
    second_wins   INTEGER NOT NULL,
    earlier_moves INTEGER NOT NULL,
    stage         TEXT NOT NULL,        -- open, continued, abandoned, stopped, or how the match was won
    victor        INTEGER,
    card          INTEGER,              -- its tournament
    bout          INTEGER
) STRICT;
-- A pairing binds nobody until they are ready, so no live seat leads to it.
CREATE INDEX match_games_paired ON match_games (card) WHERE card NOTNULL AND stage = 'open';

-- A pair's rated games of a day, under a keyed hash of their ids. The key goes with the day.
CREATE TABLE pair_keys (
    day INTEGER PRIMARY KEY,
    key BLOB NOT NULL
) STRICT;

CREATE TABLE pair_counts (
    day     INTEGER NOT NULL,
    pair    BLOB NOT NULL,
    contest BLOB NOT NULL,      -- the same hash of a duel or match; empty for a count from format 1
    games   INTEGER NOT NULL,
    PRIMARY KEY (day, pair, contest)
) STRICT, WITHOUT ROWID;
