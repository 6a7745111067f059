-- What a round at a table adds to its row in games. A round that is over is deleted when a later one begins.
CREATE TABLE table_rounds (
    game       INTEGER PRIMARY KEY,
    channel    INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    turn_began INTEGER NOT NULL,    -- a revision
    last_seat  INTEGER,             -- who lost or won the round before; NULL if there is none to tell of
    last_end   TEXT,                -- cornered, blundered or won
    last_said  INTEGER,
    last_by    INTEGER,             -- the seat that cornered the loser
    in_a_row   INTEGER
) STRICT;
CREATE INDEX table_rounds_by_channel ON table_rounds (channel);

-- The rounds that a player has lost or won at a table.
ALTER TABLE seats ADD COLUMN tally INTEGER NOT NULL DEFAULT 0;
-- Of one member's games in a channel, their commands act on the one with the highest focus.
ALTER TABLE seats ADD COLUMN focus INTEGER NOT NULL DEFAULT 0;
