-- Which try at which of the day's puzzles a daily game is. Older games have NULL, and are the one try at hard.
ALTER TABLE games ADD COLUMN difficulty TEXT;
ALTER TABLE games ADD COLUMN attempt INTEGER;

-- A member's finished tries at each puzzle, for the last day on which they tried it. They are counted apart
-- from the games, so that erasing a server gives nobody their tries back.
CREATE TABLE daily_tries (
    member     INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    day        INTEGER NOT NULL,
    tries      INTEGER NOT NULL,
    result     TEXT NOT NULL,       -- the best of them: stopped, missed or solved
    latest     INTEGER NOT NULL,    -- the game of the latest try, which may have been deleted
    PRIMARY KEY (member, difficulty)
) STRICT, WITHOUT ROWID;

-- The last day on which a member opened each puzzle. Once they have seen its rules they get no help with it, even
-- if they switched to another puzzle before their first move.
CREATE TABLE daily_opened (
    member     INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    day        INTEGER NOT NULL,
    PRIMARY KEY (member, difficulty)
) STRICT, WITHOUT ROWID;

-- Until now a lost puzzle set the run to zero at once, so a run above zero tells of a win.
INSERT INTO daily_tries (member, difficulty, day, tries, result, latest)
SELECT member, 'hard', streaks.day, 1,
       CASE WHEN outcome = 'stopped' THEN 'stopped' WHEN run > 0 THEN 'solved' ELSE 'missed' END, game
FROM streaks LEFT JOIN games ON id = game
WHERE phase IS NOT 'playing';
INSERT INTO daily_opened (member, difficulty, day)
SELECT member, 'hard', streaks.day FROM streaks JOIN games ON id = game WHERE phase = 'playing';
