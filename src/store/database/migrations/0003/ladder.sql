-- How often each member has lost each level. Every third loss shows them the level's idea.
CREATE TABLE level_failures (
    member   INTEGER NOT NULL,
    level    INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (member, level)
) STRICT, WITHOUT ROWID;

-- What the board of a finished attempt says.
ALTER TABLE solo_games ADD COLUMN due_level INTEGER;                -- the earlier level that the winner has yet to pass
ALTER TABLE solo_games ADD COLUMN stuck INTEGER NOT NULL DEFAULT 0; -- whether this loss shows the idea
