-- Three more kinds of entry. SQLite cannot change a CHECK, so the table is made again.

ALTER TABLE entry RENAME TO former_entry;

CREATE TABLE entry (
    kind TEXT NOT NULL CHECK (
        kind IN ('moves', 'species', 'monsters', 'builds', 'rulesets', 'formats', 'sets', 'spells')
    ),
    edition TEXT NOT NULL, -- its generation or its rules; empty if it serves all
    id TEXT NOT NULL CHECK (id != ''), -- its name, folded
    name TEXT NOT NULL,
    record TEXT NOT NULL CHECK (json_type(record) = 'object'),
    PRIMARY KEY (kind, edition, id)
) STRICT;

INSERT INTO entry SELECT kind, edition, id, name, record FROM former_entry ORDER BY rowid;

DROP TABLE former_entry;
