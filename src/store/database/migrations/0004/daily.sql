-- A member's finished tries at each puzzle, on the last few dates that they played.
CREATE TABLE daily_results (
    member     INTEGER NOT NULL,
    day        INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    tries      INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    latest     INTEGER NOT NULL,    -- the game of the latest try, which may have been deleted
    PRIMARY KEY (member, day, difficulty)
) STRICT, WITHOUT ROWID;

INSERT INTO daily_results SELECT member, day, difficulty, tries, result = 'solved', latest FROM daily_tries;
DROP TABLE daily_tries;
DROP TABLE daily_opened;

ALTER TABLE streaks DROP COLUMN day;
ALTER TABLE streaks DROP COLUMN game;
