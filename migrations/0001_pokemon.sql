-- Pokémon. A row serves every generation whose bit is set in its `generations`:
--     SELECT s.name FROM pokemon_species s JOIN pokemon_generation g ON s.generations & g.bit
--     WHERE g.name = '4' AND s.type1 = 'Dragon';
-- Names of other records are plain text, since an operator's rows may name built-in ones.

CREATE TABLE pokemon_generation (
    name TEXT PRIMARY KEY,
    bit INTEGER NOT NULL UNIQUE
) STRICT, WITHOUT ROWID;
INSERT INTO pokemon_generation VALUES
    ('1', 2), ('2', 4), ('3', 8), ('4', 16), ('5', 32), ('6', 64), ('7', 128), ('8', 256),
    ('9', 512), ('champions', 1024);

CREATE TABLE pokemon_type (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO pokemon_type VALUES
    ('Normal'), ('Fire'), ('Water'), ('Electric'), ('Grass'), ('Ice'), ('Fighting'), ('Poison'),
    ('Ground'), ('Flying'), ('Psychic'), ('Bug'), ('Rock'), ('Ghost'), ('Dragon'), ('Dark'),
    ('Steel'), ('Fairy'), ('Stellar'), ('???');

CREATE TABLE pokemon_stat (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO pokemon_stat VALUES
    ('atk'), ('def'), ('spa'), ('spd'), ('spe'), ('accuracy'), ('evasion');

CREATE TABLE pokemon_flag (name TEXT PRIMARY KEY, meaning TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO pokemon_flag VALUES
    ('alwaysCrits', 'Every hit is critical'),
    ('binds', 'Traps its target, which loses HP each turn'),
    ('bite', 'Strong Jaw boosts it'),
    ('breaksProtect', 'Does full damage through Protect'),
    ('bullet', 'Bulletproof stops it'),
    ('contact', 'Touches its target'),
    ('costsHalfHP', 'Costs its user half its maximum HP'),
    ('costsQuarterHP', 'Costs its user a quarter of its maximum HP'),
    ('crashes', 'Hurts its user on a miss'),
    ('gigantamax', 'A G-Max move'),
    ('hiddenPower', 'A form of Hidden Power, whose Z-move is Normal'),
    ('hitsDefense', 'Hits Defence, even if special'),
    ('ignoresAbility', 'Acts as if its user had Mold Breaker'),
    ('ignoresDefenseStages', 'Ignores the stages of both defences'),
    ('ignoresEvasion', 'Ignores the stage of evasion'),
    ('incalculable', 'Its damage comes from luck or from damage taken, and not from a power'),
    ('inheritsPower', 'The Z-move or Max move of its type, with the power of the move it replaces'),
    ('maxMove', 'A Max move'),
    ('multiAccuracy', 'Each hit checks accuracy'),
    ('needsHistory', 'Its power depends on the battle so far, or on luck'),
    ('needsSereneGrace', 'Its changes of stage and status are certain only with Serene Grace'),
    ('oneHitKO', 'Knocks out whatever it hits'),
    ('onlyStages', 'A status move that only changes stages'),
    ('pledge', 'A Pledge, which uses no Gem'),
    ('pulse', 'Mega Launcher boosts it'),
    ('punch', 'Iron Fist boosts it'),
    ('secondary', 'Has a secondary effect, which Sheer Force trades for power'),
    ('slicing', 'Sharpness boosts it'),
    ('sound', 'Soundproof stops it'),
    ('stagesAfterUse', 'Changes its user''s stages after the last hit, and not after each'),
    ('strikesOnce', 'Parental Bond adds no hit to it'),
    ('typeless', 'Its damage has no type'),
    ('wind', 'Wind Rider stops it'),
    ('zMove', 'A Z-move');

CREATE TABLE pokemon_type_chart (
    id INTEGER PRIMARY KEY,
    attacking TEXT NOT NULL REFERENCES pokemon_type,
    generations INTEGER NOT NULL CHECK (generations BETWEEN 2 AND 2046)
) STRICT;

-- A pair of types with no row is neutral.
CREATE TABLE pokemon_type_matchup (
    chart_id INTEGER NOT NULL REFERENCES pokemon_type_chart,
    defending TEXT NOT NULL REFERENCES pokemon_type,
    multiplier REAL NOT NULL CHECK (multiplier IN (0, 0.5, 2)),
    PRIMARY KEY (chart_id, defending)
) STRICT, WITHOUT ROWID;

CREATE TABLE pokemon_nature (
    name TEXT PRIMARY KEY,
    generations INTEGER NOT NULL CHECK (generations BETWEEN 2 AND 2046),
    plus TEXT REFERENCES pokemon_stat,
    minus TEXT REFERENCES pokemon_stat,
    CHECK ((plus IS NULL) = (minus IS NULL) AND plus != minus)
) STRICT;

CREATE TABLE pokemon_ability (
    name TEXT PRIMARY KEY,
    generations INTEGER NOT NULL CHECK (generations BETWEEN 2 AND 2046),
    ignorable_in INTEGER NOT NULL CHECK (ignorable_in & ~generations = 0), -- by Mold Breaker
    unsuppressible INTEGER NOT NULL CHECK (unsuppressible IN (0, 1)),      -- by Neutralizing Gas
    uses_ability_on INTEGER NOT NULL CHECK (uses_ability_on IN (0, 1))
) STRICT;

CREATE TABLE pokemon_item (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    generations INTEGER NOT NULL CHECK (generations BETWEEN 2 AND 2046),
    effect TEXT, -- the item, or kind of item, whose rules it follows; NULL for its own
    type TEXT REFERENCES pokemon_type, -- that it boosts, resists or lends
    is_berry INTEGER NOT NULL CHECK (is_berry IN (0, 1)),
    is_mega_stone INTEGER NOT NULL CHECK (is_mega_stone IN (0, 1)),
    fling_power INTEGER CHECK (fling_power BETWEEN 1 AND 255),
    gift_type TEXT REFERENCES pokemon_type,
    gift_power INTEGER CHECK (gift_power BETWEEN 1 AND 255),
    z_move_from TEXT,
    z_move_to TEXT,
    CHECK ((gift_type IS NULL) = (gift_power IS NULL)),
    CHECK ((z_move_from IS NULL) = (z_move_to IS NULL))
) STRICT;

-- The species from which Knock Off cannot take an item, and the forme that it gives them.
CREATE TABLE pokemon_item_bond (
    item_id INTEGER NOT NULL REFERENCES pokemon_item,
    species TEXT NOT NULL,
    forme TEXT,
    PRIMARY KEY (item_id, species)
) STRICT, WITHOUT ROWID;

CREATE TABLE pokemon_move (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    generations INTEGER NOT NULL CHECK (generations BETWEEN 2 AND 2046),
    effect TEXT, -- the move whose rules it follows; NULL for its own
    type TEXT NOT NULL REFERENCES pokemon_type,
    category TEXT NOT NULL CHECK (category IN ('Physical', 'Special', 'Status')),
    target TEXT NOT NULL CHECK (target IN (
        'normal', 'allAdjacent', 'allAdjacentFoes', 'adjacentAlly', 'adjacentAllyOrSelf',
        'adjacentFoe', 'all', 'allies', 'allySide', 'allyTeam', 'any', 'foeSide', 'randomNormal',
        'scripted', 'self')),
    base_power INTEGER NOT NULL CHECK (base_power BETWEEN 0 AND 999),
    z_power INTEGER CHECK (z_power BETWEEN 1 AND 999),
    max_power INTEGER CHECK (max_power BETWEEN 1 AND 999),
    accuracy INTEGER CHECK (accuracy BETWEEN 1 AND 100), -- NULL: it never misses
    pp INTEGER CHECK (pp BETWEEN 1 AND 99),
    priority INTEGER NOT NULL CHECK (priority BETWEEN -7 AND 5),
    min_hits INTEGER NOT NULL CHECK (min_hits BETWEEN 1 AND max_hits),
    max_hits INTEGER NOT NULL CHECK (max_hits <= 10),
    crit_stage INTEGER NOT NULL CHECK (crit_stage BETWEEN 0 AND 4),
    recoil_numerator INTEGER CHECK (recoil_numerator BETWEEN 1 AND recoil_denominator),
    recoil_denominator INTEGER CHECK (recoil_denominator <= 100),
    drain_numerator INTEGER CHECK (drain_numerator BETWEEN 1 AND drain_denominator),
    drain_denominator INTEGER CHECK (drain_denominator <= 100),
    inflicts TEXT CHECK (inflicts IN ('brn', 'par', 'psn', 'tox', 'slp', 'frz')), -- for certain
    CHECK ((recoil_numerator IS NULL) = (recoil_denominator IS NULL)),
    CHECK ((drain_numerator IS NULL) = (drain_denominator IS NULL))
) STRICT;

CREATE TABLE pokemon_move_flag (
    move_id INTEGER NOT NULL REFERENCES pokemon_move,
    flag TEXT NOT NULL REFERENCES pokemon_flag,
    PRIMARY KEY (move_id, flag)
) STRICT, WITHOUT ROWID;

-- The changes of stage that a move makes for certain.
CREATE TABLE pokemon_move_stage (
    move_id INTEGER NOT NULL REFERENCES pokemon_move,
    whose TEXT NOT NULL CHECK (whose IN ('user', 'target')),
    stat TEXT NOT NULL REFERENCES pokemon_stat,
    stages INTEGER NOT NULL CHECK (stages BETWEEN -6 AND 6),
    PRIMARY KEY (move_id, whose, stat)
) STRICT, WITHOUT ROWID;

CREATE TABLE pokemon_species (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 60),
    generations INTEGER NOT NULL CHECK (generations BETWEEN 2 AND 2046),
    number INTEGER NOT NULL,
    type1 TEXT NOT NULL REFERENCES pokemon_type,
    type2 TEXT REFERENCES pokemon_type CHECK (type2 != type1),
    hp INTEGER NOT NULL CHECK (hp BETWEEN 1 AND 255),
    atk INTEGER NOT NULL CHECK (atk BETWEEN 1 AND 255),
    def INTEGER NOT NULL CHECK (def BETWEEN 1 AND 255),
    spa INTEGER NOT NULL CHECK (spa BETWEEN 1 AND 255),
    spd INTEGER NOT NULL CHECK (spd BETWEEN 1 AND 255),
    spe INTEGER NOT NULL CHECK (spe BETWEEN 1 AND 255),
    weight_kg REAL NOT NULL CHECK (weight_kg BETWEEN 0 AND 1000),
    gender TEXT CHECK (gender IN ('M', 'F', 'N')), -- NULL: either
    base_species TEXT,                             -- NULL unless it is a forme
    required_item TEXT,
    gigantamax_move TEXT,
    can_evolve INTEGER NOT NULL CHECK (can_evolve IN (0, 1)),
    nonstandard INTEGER NOT NULL CHECK (nonstandard IN (0, 1))
) STRICT;

CREATE TABLE pokemon_species_ability (
    species_id INTEGER NOT NULL REFERENCES pokemon_species,
    slot INTEGER NOT NULL CHECK (slot BETWEEN 0 AND 3), -- 0 is the default
    ability TEXT NOT NULL,
    PRIMARY KEY (species_id, slot)
) STRICT, WITHOUT ROWID;

-- A species learns its own rows' moves, and all that the species it inherits from learns.
CREATE TABLE pokemon_learner (
    id INTEGER PRIMARY KEY,
    species TEXT NOT NULL UNIQUE,
    inherits TEXT CHECK (inherits != species)
) STRICT;

CREATE TABLE pokemon_learnable (
    id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 65535),
    move TEXT NOT NULL UNIQUE
) STRICT;

-- A row lists its moves by number, since a row for each move would be half the work of starting.
--     SELECT species FROM pokemon_learner JOIN pokemon_learnset ON learner_id = pokemon_learner.id
--     JOIN json_each(learnable_ids) JOIN pokemon_learnable ON pokemon_learnable.id = value
--     WHERE move = 'Spore';
CREATE TABLE pokemon_learnset (
    learner_id INTEGER NOT NULL REFERENCES pokemon_learner,
    generations INTEGER NOT NULL CHECK (generations BETWEEN 2 AND 2046),
    learnable_ids TEXT NOT NULL CHECK (json_type(learnable_ids) = 'array'),
    PRIMARY KEY (learner_id, generations)
) STRICT, WITHOUT ROWID;

CREATE TABLE pokemon_alias (
    kind TEXT NOT NULL CHECK (kind IN ('species', 'move', 'ability', 'item')),
    alias TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (kind, alias)
) STRICT, WITHOUT ROWID;
