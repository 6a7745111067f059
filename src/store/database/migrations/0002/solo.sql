-- What a game against the computer adds to its row in games. Most have nothing to add, and no row.
CREATE TABLE solo_games (
    game        INTEGER PRIMARY KEY,
    went_second INTEGER NOT NULL,
    private     INTEGER NOT NULL,
    level       INTEGER,
    card        INTEGER
) STRICT;

-- How many levels of the ladder each member has passed.
CREATE TABLE levels (
    member INTEGER PRIMARY KEY,
    passed INTEGER NOT NULL
) STRICT;

-- A copy for every server where the member has played the ladder.
CREATE TABLE server_levels (
    member INTEGER NOT NULL,
    server INTEGER NOT NULL,
    passed INTEGER NOT NULL,
    PRIMARY KEY (member, server)
) STRICT, WITHOUT ROWID;
CREATE INDEX server_levels_in_order ON server_levels (server, passed DESC);
