-- When a member reached their present score, which orders a tie. Earlier results have 0, and so come first.
ALTER TABLE ratings ADD COLUMN reached INTEGER NOT NULL DEFAULT 0;
ALTER TABLE server_streaks ADD COLUMN reached INTEGER NOT NULL DEFAULT 0;
ALTER TABLE server_levels ADD COLUMN reached INTEGER NOT NULL DEFAULT 0;

-- Each index is in the order of its leaderboard. A rating is provisional while its deviation is over 110.
-- The plain columns at the end let SQLite count a place without reading the table, which is seven times slower.
DROP INDEX ratings_in_order;
CREATE INDEX ratings_in_order ON ratings (server, deviation > 110, -rating, reached, member, deviation, rating);
DROP INDEX server_streaks_in_order;
CREATE INDEX server_streaks_in_order ON server_streaks (server, -run, reached, last_won, member, run);
DROP INDEX server_levels_in_order;
CREATE INDEX server_levels_in_order ON server_levels (server, -passed, reached, member, passed);
