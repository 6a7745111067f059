-- A member has one seat at a table. Until now, each return within a count added another. The latest one stays,
-- and takes over whatever referred to the others.
CREATE TEMP TABLE spare_seats AS
SELECT spare.game, spare.number, max(own.number) AS kept
FROM table_rounds JOIN seats AS spare USING (game)
JOIN seats AS own ON own.game = spare.game AND own.member = spare.member AND own.number > spare.number
GROUP BY spare.game, spare.number;

UPDATE moves SET seat = kept FROM spare_seats AS spare WHERE spare.game = moves.game AND spare.number = seat;
UPDATE table_rounds SET last_seat = kept FROM spare_seats AS spare WHERE spare.game = table_rounds.game AND number = last_seat;
UPDATE table_rounds SET last_by = kept FROM spare_seats AS spare WHERE spare.game = table_rounds.game AND number = last_by;
UPDATE seats SET member = NULL, language = NULL, live = 0 WHERE (game, number) IN (SELECT game, number FROM spare_seats);

DROP TABLE spare_seats;
