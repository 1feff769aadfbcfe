-- The operator's file. An entry is kept whole, in the form that `reckoner data export` prints, so
-- that this format need not change when the reference schema does. As a server loads the entries,
-- it checks each against the field tables and stores it in that schema, in memory.
--     SELECT name, record ->> 'ac' FROM entry WHERE kind = 'monsters';
--
-- So a key that a later release adds needs a default in its field table: a migration could not
-- reach exported files. A new kind, or a change in how names fold, needs a migration.

PRAGMA application_id = 0x52434B4E; -- "RCKN"

CREATE TABLE entry (
    kind TEXT NOT NULL CHECK (kind IN ('moves', 'species', 'monsters', 'builds', 'rulesets')),
    edition TEXT NOT NULL, -- its generation or its rules; empty if it serves all
    id TEXT NOT NULL CHECK (id != ''), -- its name, folded
    name TEXT NOT NULL,
    record TEXT NOT NULL CHECK (json_type(record) = 'object'),
    PRIMARY KEY (kind, edition, id)
) STRICT;
