-- Changes that players have yet to be shown: one row for each game, whose board is drawn when it is sent.
CREATE TABLE outbox (
    game      INTEGER PRIMARY KEY,
    channel   INTEGER NOT NULL,
    revision  INTEGER NOT NULL,
    may_post  INTEGER NOT NULL,
    ping      TEXT,
    ping_seat INTEGER           -- a seat, so that no member is named here
) STRICT;

-- One row: when the bot was last known to be running.
CREATE TABLE running (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    until INTEGER NOT NULL
) STRICT;
INSERT INTO running (id, until)
SELECT 1, max(moment) FROM (SELECT max(touched) AS moment FROM games UNION ALL SELECT max(until) FROM downtimes)
HAVING max(moment) NOTNULL;

-- Members who have asked not to be challenged.
CREATE TABLE refusers (
    member INTEGER PRIMARY KEY
) STRICT;

-- Where each daily puzzle has been shared.
CREATE TABLE shares (
    game    INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    server  INTEGER,
    PRIMARY KEY (game, channel)
) STRICT, WITHOUT ROWID;
CREATE INDEX shares_by_server ON shares (server);
