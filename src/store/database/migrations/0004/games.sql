-- A game's setup, mode and phase become JSON, in the form that serde gives them. Columns stay for what is queried.
CREATE TABLE new_games (
    id       INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    touched  INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    server   INTEGER,
    address  INTEGER,
    language TEXT,
    kind     TEXT NOT NULL,     -- the name of its mode
    card     INTEGER,           -- the puzzle that it is a try at, or the tournament that it is a match of
    live     INTEGER NOT NULL,
    state    TEXT NOT NULL
) STRICT;

INSERT INTO new_games
SELECT id, revision, coalesce(touched, 0), channel, server, address, language, mode, card,
    phase IN ('waiting', 'playing') OR (phase IS 'ended' AND stage IS 'open'),
    json_object(
        'setup', json(iif(is_undrawn, NULL, json_object(
            -- The ladder, the daily puzzle and matches have no preset, which was stored as `random`.
            'preset', iif(mode IN ('daily', 'match') OR level NOTNULL, NULL, preset),
            'steps', json(iif(step_list ISNULL,
                json_object('range', json_array(min_step, max_step)), json_object('list', json('[' || step_list || ']')))),
            'base', base, 'final', final, 'goal', goal, 'twist', twist))),
        'twist_to_draw', iif(is_undrawn, twist, NULL),
        'mode', json_object(mode, json(CASE mode
            WHEN 'solo' THEN json_object(
                'computer', json(opponent),
                'assisted', json(iif(assisted, 'true', 'false')),
                'went_second', json(iif(went_second, 'true', 'false')),
                'tag', json(CASE
                    WHEN level NOTNULL THEN json_object('ladder', level)
                    WHEN card NOTNULL THEN json_object('puzzle', json_object('card', card, 'open', json(iif(is_open, 'true', 'false'))))
                    ELSE json_quote(iif(private, 'private', 'public')) END),
                'due_level', due_level)
            WHEN 'daily' THEN json_object(
                'day', day,
                'attempt', json_object('difficulty', coalesce(difficulty, 'hard'), 'number', coalesce(attempt, 1)),
                'streak', streak)
            WHEN 'duel' THEN json_object('clock', clock, 'first', first, 'stakes', json(stakes))
            WHEN 'party' THEN json_object('clock', clock)
            WHEN 'match' THEN json_object(
                'length', length, 'clock', clock, 'stakes', json(stakes), 'opener', opener,
                'earlier_wins', json_array(first_wins, second_wins),
                'earlier_movers', CASE earlier_moves WHEN 0 THEN 'nobody' WHEN 1 THEN 'both' WHEN 2 THEN 'first' ELSE 'second' END,
                'stage', json(CASE
                    WHEN stage IN ('open', 'continued', 'abandoned', 'stopped') THEN json_quote(stage)
                    WHEN stage = 'put-out' THEN json_object(stage, victor)
                    ELSE json_object('won', json_array(victor, stage)) END),
                'pairing', json(iif(card ISNULL, NULL, json_object('card', card, 'bout', bout))))
            WHEN 'table' THEN json_object(
                'clock', clock, 'round', round, 'computer', json(opponent), 'turn_began', turn_began,
                'last_round', json(iif(last_seat ISNULL, NULL, json_object(
                    'seat', last_seat, 'end', last_end, 'said', last_said, 'cornered_by', last_by, 'in_a_row', in_a_row,
                    'mine', NULL))),
                'last_game', NULL,
                'house', json_object('chosen', json_array(NULL, NULL, NULL), 'deck', NULL, 'usual', NULL, 'target', NULL, 'mine', NULL),
                'reversed', json('false'))
            END)),
        'phase', json(CASE phase
            WHEN 'waiting' THEN json_quote(phase)
            WHEN 'closed' THEN json_object(phase, outcome)
            WHEN 'playing' THEN json_object(phase, json_object('position', json_array(total, memory), 'turn', seat))
            WHEN 'ended' THEN json_object(phase, json_object(
                'total', total, 'memory', memory,
                'ending', json(iif(outcome IN ('lapsed', 'stopped'), json_quote(outcome), json_object(coalesce(outcome, ''), seat))),
                'rematched', json(iif(rematched, 'true', 'false'))))
            END))
FROM (
    SELECT games.*, went_second, private, level, due_level, stuck,
        length, opener, first_wins, second_wins, earlier_moves, stage, victor, bout,
        round, turn_began, last_seat, last_end, last_said, last_by, in_a_row,
        coalesce(solo_games.card, match_games.card) AS card,
        (SELECT open FROM cards WHERE cards.id = solo_games.card) AS is_open,
        -- Rules that were yet to be drawn were stored as those of 21.
        mode != 'table' AND preset = 'random' AND phase IN ('waiting', 'closed') AS is_undrawn,
        iif(unrated ISNULL, '"rated"', json_object('unrated', unrated)) AS stakes,
        CASE computer
            WHEN 'easy' THEN '"easy"'
            WHEN 'hard' THEN '"hard"'
            WHEN 'daydreamer' THEN json_object('medium', json_object(computer, json_object('lapses', stock)))
            WHEN 'spark' THEN json_object('medium', json_object(computer, json_object('flashes', stock)))
            ELSE json_object('medium', computer) END AS opponent
    FROM games
    LEFT JOIN solo_games ON solo_games.game = games.id
    LEFT JOIN match_games ON match_games.game = games.id
    LEFT JOIN table_rounds ON table_rounds.game = games.id
);

DROP TABLE games;
DROP TABLE solo_games;
DROP TABLE match_games;
DROP TABLE table_rounds;
ALTER TABLE new_games RENAME TO games;

CREATE INDEX games_live ON games (id) WHERE live;
CREATE INDEX games_live_by_card ON games (card) WHERE live AND card NOTNULL;
CREATE INDEX games_at_tables ON games (channel) WHERE kind = 'table';

-- Members appear only in seats.
CREATE TABLE new_seats (
    game      INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    member    INTEGER,          -- NULL for the computer, and once forgotten
    computer  INTEGER NOT NULL,
    standing  TEXT NOT NULL,    -- JSON
    ready     INTEGER,
    rating    TEXT NOT NULL,    -- JSON
    language  TEXT,
    tally     INTEGER NOT NULL,
    focus     INTEGER NOT NULL,
    -- These three let a member's live and latest games be found by index.
    channel   INTEGER NOT NULL,
    live      INTEGER NOT NULL,
    last_live INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

INSERT INTO new_seats
SELECT game, number, member, computer,
    iif(out_round ISNULL, json_quote(standing), json_object('out', json_object('exit', standing, 'round', out_round))),
    rematch,
    iif(rating_after ISNULL, 'null',
        json_object('before', rating_before, 'after', rating_after, 'provisional', json(iif(provisional, 'true', 'false')))),
    language, tally, focus, channel, live, last_live
FROM seats;

DROP TABLE seats;
ALTER TABLE new_seats RENAME TO seats;

CREATE INDEX seats_live ON seats (member) WHERE live;
CREATE INDEX seats_by_member ON seats (member, channel, last_live) WHERE member IS NOT NULL;

-- A level states its idea from the first attempt, so failures are not counted.
DROP TABLE level_failures;
