-- Times are milliseconds since 1970 UTC, and days are days since then.

-- Invitations, lobbies and games, live or over. Members appear only in seats.
CREATE TABLE games (
    id        INTEGER PRIMARY KEY,
    revision  INTEGER NOT NULL,
    touched   INTEGER,
    channel   INTEGER NOT NULL,
    server    INTEGER,
    address   INTEGER,

    preset    TEXT NOT NULL,
    min_step  INTEGER NOT NULL,
    max_step  INTEGER NOT NULL,
    step_list TEXT,             -- NULL for a range
    base      INTEGER NOT NULL,
    final     INTEGER NOT NULL,
    goal      TEXT NOT NULL,

    mode      TEXT NOT NULL,    -- solo, daily, duel or party
    computer  TEXT,             -- solo: a level or a personality
    stock     INTEGER,          -- solo: lapses or flashes left
    assisted  INTEGER,          -- solo
    hinted    TEXT,             -- solo
    day       INTEGER,          -- daily
    streak    INTEGER,          -- daily
    clock     INTEGER,          -- duel, party: seconds
    first     TEXT,             -- duel
    unrated   TEXT,             -- duel: why, or NULL if it is rated

    phase     TEXT,             -- waiting, closed, playing or ended
    total     INTEGER,
    seat      INTEGER,          -- the mover, or the winner
    outcome   TEXT,             -- how it closed or ended
    rematched INTEGER
) STRICT;

CREATE TABLE seats (
    game          INTEGER NOT NULL,
    number        INTEGER NOT NULL,
    member        INTEGER,          -- NULL for the computer, and once forgotten
    computer      INTEGER NOT NULL,
    standing      TEXT NOT NULL,    -- invited, in, or how the player went out
    out_round     INTEGER,
    rematch       INTEGER,
    rating_before INTEGER,
    rating_after  INTEGER,
    provisional   INTEGER,
    -- These three let a member's live and latest games be found by index.
    channel       INTEGER NOT NULL,
    live          INTEGER NOT NULL,
    last_live     INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_live ON seats (member) WHERE live;
CREATE INDEX seats_by_member ON seats (member, channel, last_live) WHERE member IS NOT NULL;

CREATE TABLE moves (
    game   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    total  INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- Running totals, so that stats never read the games.
CREATE TABLE solo_records (
    member     INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    assisted   INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    PRIMARY KEY (member, difficulty, assisted)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    member     INTEGER NOT NULL,
    server     INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    PRIMARY KEY (member, server)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_in_order ON ratings (server, rating DESC);

CREATE TABLE streaks (
    member   INTEGER NOT NULL PRIMARY KEY,
    day      INTEGER NOT NULL,          -- of the latest attempt
    game     INTEGER NOT NULL,          -- the latest attempt
    run      INTEGER NOT NULL DEFAULT 0,
    last_won INTEGER,
    best     INTEGER NOT NULL DEFAULT 0,
    wins     INTEGER NOT NULL DEFAULT 0,
    losses   INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- A copy of each streak for every server where its member has played a puzzle.
CREATE TABLE server_streaks (
    member   INTEGER NOT NULL,
    server   INTEGER NOT NULL,
    run      INTEGER NOT NULL,
    last_won INTEGER,
    PRIMARY KEY (member, server)
) STRICT, WITHOUT ROWID;
CREATE INDEX server_streaks_in_order ON server_streaks (server, run DESC, last_won);

-- A pair is its lower and its higher member id; 0 stands for members since forgotten.
-- Spent rows go when the next one is written.
CREATE TABLE rated_pairs (
    day   INTEGER NOT NULL,
    low   INTEGER NOT NULL,
    high  INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (day, low, high)
) STRICT, WITHOUT ROWID;

CREATE TABLE declines (
    low   INTEGER NOT NULL,
    high  INTEGER NOT NULL,
    until INTEGER NOT NULL,
    PRIMARY KEY (low, high)
) STRICT, WITHOUT ROWID;

-- When the bot was not running, as far as it can tell: from its last change to its next start.
CREATE TABLE downtimes (
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;

-- One row, rewritten to prove that the disk takes writes.
CREATE TABLE health (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    probes  INTEGER NOT NULL
) STRICT;
