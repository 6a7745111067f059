-- When an open card is due to close, or its tournament to begin. Until now that was seven days after its posting.
ALTER TABLE cards ADD COLUMN closes INTEGER NOT NULL DEFAULT 0;
UPDATE cards SET closes = posted + 7 * 24 * 60 * 60 * 1000 WHERE open;
DROP INDEX cards_open;
CREATE INDEX cards_open ON cards (closes) WHERE open;
CREATE INDEX cards_open_by_channel ON cards (channel) WHERE open;
-- The card that posted this one as it closed.
ALTER TABLE cards ADD COLUMN predecessor INTEGER;

-- NULL if the tournament waits for its host to press Begin.
ALTER TABLE tournaments ADD COLUMN begins INTEGER;
-- How many weeks in a row before this one had too few entrants. NULL unless the tournament is weekly.
ALTER TABLE tournaments ADD COLUMN weeks_missed INTEGER;
-- Whether its time came while the channel had another tournament.
ALTER TABLE tournaments ADD COLUMN delayed INTEGER NOT NULL DEFAULT 0;
