-- A twist is part of the rules, and NULL means that there is none.
ALTER TABLE games ADD COLUMN twist TEXT;
ALTER TABLE puzzles ADD COLUMN twist TEXT;

-- What the twist remembers about earlier moves, as the number of engine::Memory.
ALTER TABLE games ADD COLUMN memory INTEGER NOT NULL DEFAULT 0; -- in the latest position
ALTER TABLE moves ADD COLUMN memory INTEGER NOT NULL DEFAULT 0; -- before the move
