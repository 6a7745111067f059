-- The public message of a puzzle, a tournament or a season. It is in the outbox while shown is not its revision.
CREATE TABLE cards (
    id       INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    shown    INTEGER,
    channel  INTEGER NOT NULL,
    server   INTEGER,
    address  INTEGER,
    host     INTEGER,           -- NULL once forgotten
    language TEXT NOT NULL,
    posted   INTEGER NOT NULL,
    touched  INTEGER NOT NULL,
    open     INTEGER NOT NULL
) STRICT;
CREATE INDEX cards_open ON cards (posted) WHERE open;
CREATE INDEX cards_unshown ON cards (id) WHERE shown IS NOT revision;
CREATE INDEX cards_by_host ON cards (host, open);
CREATE INDEX cards_by_server ON cards (server);

CREATE TABLE puzzles (
    card      INTEGER PRIMARY KEY,
    preset    TEXT NOT NULL,
    min_step  INTEGER NOT NULL,
    max_step  INTEGER NOT NULL,
    step_list TEXT,
    base      INTEGER NOT NULL,
    final     INTEGER NOT NULL,
    goal      TEXT NOT NULL,
    step_set  TEXT NOT NULL     -- the same however the steps were typed
) STRICT;
CREATE INDEX puzzles_by_steps ON puzzles (step_set);

CREATE TABLE tries (
    card   INTEGER NOT NULL,
    member INTEGER NOT NULL,
    tries  INTEGER NOT NULL,
    place  INTEGER,             -- the order of the wins; NULL without one
    PRIMARY KEY (card, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX tries_by_member ON tries (member);
CREATE INDEX tries_in_order ON tries (card, place) WHERE place NOTNULL;

-- When a member last had help with steps that an open puzzle has.
CREATE TABLE help_taken (
    member   INTEGER NOT NULL,
    step_set TEXT NOT NULL,
    moment   INTEGER NOT NULL,
    PRIMARY KEY (member, step_set)
) STRICT, WITHOUT ROWID;

CREATE TABLE tournaments (
    card      INTEGER PRIMARY KEY,
    length    TEXT NOT NULL,
    clock     INTEGER NOT NULL,
    progress  TEXT NOT NULL,    -- joining, running, finished, cancelled or lapsed
    announced INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE entrants (
    card   INTEGER NOT NULL,
    seed   INTEGER NOT NULL,
    member INTEGER,             -- NULL once forgotten
    PRIMARY KEY (card, seed)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_member ON entrants (member);

-- The bouts that have been paired or decided. The final is 1, and 2n and 2n + 1 lead to n.
CREATE TABLE bouts (
    card   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    winner INTEGER,             -- a seed
    played INTEGER,             -- NULL until it is decided
    PRIMARY KEY (card, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE titles (
    member INTEGER NOT NULL,
    server INTEGER NOT NULL,
    titles INTEGER NOT NULL,
    PRIMARY KEY (member, server)
) STRICT, WITHOUT ROWID;
CREATE INDEX titles_by_server ON titles (server);

-- The cards that show how a season ended, and their top ten.
CREATE TABLE seasons (
    card INTEGER PRIMARY KEY
) STRICT;

CREATE TABLE season_placings (
    card       INTEGER NOT NULL,
    line       INTEGER NOT NULL,
    place      INTEGER NOT NULL,
    member     INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    PRIMARY KEY (card, line)
) STRICT, WITHOUT ROWID;
CREATE INDEX season_placings_by_member ON season_placings (member);
