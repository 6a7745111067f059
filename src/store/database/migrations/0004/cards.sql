-- A card's event becomes JSON, in the form that serde gives it. The members whom it names stay in their tables.
ALTER TABLE cards ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE cards ADD COLUMN event TEXT NOT NULL DEFAULT '';
-- Whether its tournament's latest announcement has gone out, be it the reminder or the champion.
ALTER TABLE cards ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;

UPDATE cards SET kind = 'season', event = '"season"' WHERE id IN (SELECT card FROM seasons);

UPDATE cards SET kind = 'puzzle', event = json_object('puzzle', json_object(
    'setup', json_object(
        'preset', preset,
        'steps', json(iif(step_list ISNULL,
            json_object('range', json_array(min_step, max_step)), json_object('list', json('[' || step_list || ']')))),
        'base', base, 'final', final, 'goal', goal, 'twist', twist),
    'open', json(iif(open, 'true', 'false'))))
FROM puzzles WHERE card = id;

UPDATE cards SET kind = 'daily', event = json_object('daily', json_object(
    'day', day, 'ends', (day + 1) * 24 * 60 * 60 * 1000, 'stage', stage,
    'carried', json_object('days', coalesce(streak_days, 0), 'through', streak_through),
    'idle_days', idle_days))
FROM daily_cards WHERE card = id;

-- A bracket lists every bout from the final on, and has one fewer than the next power of two above its entrants.
WITH RECURSIVE numbers (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM numbers WHERE number < 63),
sizes AS (SELECT card, count(*) AS players FROM entrants WHERE card IN (SELECT card FROM bouts) GROUP BY card),
brackets AS (
    SELECT sizes.card, json_object('entrants', players, 'bouts', json_group_array(json(CASE
        WHEN bouts.card ISNULL THEN '"unpaired"'
        WHEN played ISNULL THEN '"paired"'
        ELSE json_object('decided', json_object('winner', winner, 'played', json(iif(played, 'true', 'false'))))
        END) ORDER BY numbers.number)) AS bracket
    FROM sizes JOIN numbers ON numbers.number < (SELECT min(column1) FROM (VALUES (2), (4), (8), (16), (32), (64)) WHERE column1 >= players)
    LEFT JOIN bouts ON bouts.card = sizes.card AND bouts.number = numbers.number
    GROUP BY sizes.card
)
UPDATE cards SET kind = 'tournament', announced = tournaments.announced, event = json_object('tournament', json_object(
    'length', length, 'clock', clock,
    'schedule', json(iif(begins ISNULL, NULL, json_object(
        'begins', begins,
        'put_off', 0,
        'reminder', json(iif(begins - posted > 60 * 60 * 1000, json_object('at', begins - 10 * 60 * 1000), '"unneeded"')),
        'weekly', json(iif(weeks_missed ISNULL, NULL, json_object('missed', weeks_missed))),
        'is_delayed', json(iif(delayed, 'true', 'false'))))),
    'withdrawn', json((SELECT json_group_array(seed) FROM entrants WHERE entrants.card = id AND withdrawn)),
    'progress', json(iif(progress IN ('joining', 'lapsed'), json_quote(progress), json_object(progress, json(bracket))))))
FROM tournaments LEFT JOIN brackets USING (card) WHERE tournaments.card = id;

DROP TABLE seasons;
DROP TABLE puzzles;
DROP TABLE daily_cards;
DROP TABLE tournaments;
DROP TABLE bouts;
ALTER TABLE entrants DROP COLUMN withdrawn;

CREATE INDEX cards_of_puzzles ON cards (channel) WHERE kind = 'puzzle';

-- Forgetting a host frees their limit of open cards, so nothing of them is kept.
DROP INDEX cards_of_forgotten_hosts;
ALTER TABLE cards DROP COLUMN host_key;
ALTER TABLE cards DROP COLUMN host_hash;
