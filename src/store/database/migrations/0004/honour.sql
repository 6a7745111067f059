-- Help counts for a puzzle only if it was with the same rules, written as `1-4 reach 23` or `1,3,4 avoid 30 cards`.
ALTER TABLE cards ADD COLUMN rules TEXT;
UPDATE cards
SET rules = coalesce(step_list, min_step || '-' || max_step) || ' ' || goal || ' ' || final || coalesce(' ' || twist, '')
FROM puzzles WHERE card = id;
CREATE INDEX cards_open_by_rules ON cards (rules) WHERE open;

-- When a member last had help with rules that an open puzzle has.
CREATE TABLE help (
    member INTEGER NOT NULL,
    rules  TEXT NOT NULL,
    moment INTEGER NOT NULL,
    PRIMARY KEY (member, rules)
) STRICT, WITHOUT ROWID;

INSERT INTO help
SELECT member, rules, max(moment) FROM help_taken JOIN puzzles USING (step_set) JOIN cards ON id = card
WHERE open GROUP BY member, rules;

DROP TABLE help_taken;

-- Whether the win came after help.
ALTER TABLE tries ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
