-- Only servers whose admins have changed a setting.
CREATE TABLE servers (
    server   INTEGER PRIMARY KEY,
    language TEXT,              -- NULL for auto
    solo     TEXT NOT NULL DEFAULT 'public',
    coach    TEXT NOT NULL DEFAULT 'on'
) STRICT;

-- The admins' confirmations that have been used, by when each was asked for. They name no server, since
-- one must outlast the erasure that it began.
CREATE TABLE spent_confirmations (
    asked INTEGER PRIMARY KEY
) STRICT;

-- Servers whose data is still being deleted: all of it from before the id last_game.
CREATE TABLE erasures (
    server       INTEGER PRIMARY KEY,
    last_game    INTEGER NOT NULL,
    records_gone INTEGER NOT NULL DEFAULT 0     -- from then on, its ratings and titles are new ones
) STRICT;

-- The server's language, and each player's, so that a game keeps its own when it changes by itself.
ALTER TABLE games ADD COLUMN language TEXT;
ALTER TABLE seats ADD COLUMN language TEXT;
