-- OpenFront rulesets: three choices of formula, and every number that describes the game.

CREATE TABLE openfront_ruleset (
    id INTEGER PRIMARY KEY, -- also the order in which they are listed
    name TEXT NOT NULL UNIQUE COLLATE NOCASE CHECK (length(name) BETWEEN 1 AND 40),
    -- Of github.com/openfrontio/OpenFrontIO; NULL for rules that no commit has.
    game_commit TEXT CHECK (length(game_commit) BETWEEN 7 AND 40
                            AND game_commit NOT GLOB '*[^0-9a-f]*'),
    is_default INTEGER NOT NULL CHECK (is_default IN (0, 1)),
    description TEXT CHECK (length(description) <= 300),
    attack_formula TEXT NOT NULL CHECK (attack_formula IN ('blend', 'density')),
    spawn_formula TEXT NOT NULL CHECK (spawn_formula IN ('sigmoid', 'saturation')),
    sam_formula TEXT NOT NULL CHECK (sam_formula IN ('umbrella', 'trajectory'))
) STRICT;

-- A ruleset has a row for each constant. Their names and bounds are checked as they are loaded.
CREATE TABLE openfront_constant (
    ruleset INTEGER NOT NULL REFERENCES openfront_ruleset,
    name TEXT NOT NULL,
    value REAL NOT NULL CHECK (value BETWEEN 0 AND 1e9),
    PRIMARY KEY (ruleset, name)
) STRICT, WITHOUT ROWID;

-- What a ruleset has to say in each reply that depends on a topic.
CREATE TABLE openfront_caveat (
    ruleset INTEGER NOT NULL REFERENCES openfront_ruleset,
    topic TEXT NOT NULL CHECK (topic IN (
        'general', 'troopCap', 'growthFactor', 'largeAttacker', 'fallout', 'tradeShipCap',
        'warheadInterception', 'betrayalEmbargo', 'allianceMinutes')),
    text TEXT NOT NULL CHECK (length(text) BETWEEN 1 AND 300),
    UNIQUE (ruleset, topic)
) STRICT;
