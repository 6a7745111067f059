-- Whether the entrant left, or was put out, while waiting for an opponent.
ALTER TABLE entrants ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;
-- The day of the latest title, since a member earns at most one a day in a server.
ALTER TABLE titles ADD COLUMN day INTEGER;

-- A keyed hash of a forgotten host, and its key. They are kept while the card is open, for the limit on open cards.
ALTER TABLE cards ADD COLUMN host_key BLOB;
ALTER TABLE cards ADD COLUMN host_hash BLOB;
CREATE INDEX cards_of_forgotten_hosts ON cards (id) WHERE host_hash NOTNULL;
