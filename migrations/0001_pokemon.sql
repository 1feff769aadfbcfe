-- Pokémon. Bounds and meanings are in the field tables of src/catalog/pokemon/, which check every
-- record. A row serves every generation whose bit is set in its `gens`:
--     SELECT s.name FROM pokemon_species s JOIN pokemon_generation g ON s.gens & g.bit
--     WHERE g.name = '4' AND s.spe > 120;
-- Names of other records are plain text, since an operator's rows may name built-in ones.

CREATE TABLE pokemon_generation (
    name TEXT PRIMARY KEY,
    bit INTEGER NOT NULL UNIQUE
) STRICT, WITHOUT ROWID;
INSERT INTO pokemon_generation VALUES
    ('1', 2), ('2', 4), ('3', 8), ('4', 16), ('5', 32), ('6', 64), ('7', 128), ('8', 256),
    ('9', 512), ('champions', 1024);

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
    ('heals', 'A status move that Triage hastens, as it does those that drain'),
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

CREATE TABLE pokemon_type (
    id INTEGER PRIMARY KEY,
    gens INTEGER NOT NULL,
    name TEXT NOT NULL
) STRICT;

-- A pair of types with no row is neutral.
CREATE TABLE pokemon_type_attacking (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_type,
    defending TEXT NOT NULL,
    multiplier REAL NOT NULL
) STRICT;

CREATE TABLE pokemon_nature (
    id INTEGER PRIMARY KEY,
    gens INTEGER NOT NULL,
    name TEXT NOT NULL,
    plus TEXT,
    minus TEXT
) STRICT;

CREATE TABLE pokemon_ability (
    id INTEGER PRIMARY KEY,
    gens INTEGER NOT NULL,
    name TEXT NOT NULL,
    uses_ability_on INTEGER NOT NULL,
    ignorable_in INTEGER NOT NULL,
    unsuppressible INTEGER NOT NULL
) STRICT;

CREATE TABLE pokemon_item (
    id INTEGER PRIMARY KEY,
    gens INTEGER NOT NULL,
    name TEXT NOT NULL,
    effect TEXT,
    type TEXT,
    is_berry INTEGER NOT NULL,
    is_mega_stone INTEGER NOT NULL,
    fling_power INTEGER NOT NULL,
    gift_type TEXT, gift_power INTEGER NOT NULL,
    z_move_from TEXT, z_move_to TEXT
) STRICT;

CREATE TABLE pokemon_item_bound_to (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_item,
    species TEXT NOT NULL,
    forme TEXT
) STRICT;

CREATE TABLE pokemon_move (
    id INTEGER PRIMARY KEY,
    gens INTEGER NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    category TEXT NOT NULL,
    base_power INTEGER NOT NULL,
    accuracy INTEGER,
    pp INTEGER NOT NULL,
    priority INTEGER NOT NULL,
    target TEXT NOT NULL,
    hits_min INTEGER NOT NULL, hits_max INTEGER NOT NULL,
    crit_stage INTEGER NOT NULL,
    z_power INTEGER,
    max_power INTEGER,
    effect TEXT,
    inflicts TEXT
) STRICT;

CREATE TABLE pokemon_move_flags (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_move,
    value TEXT NOT NULL REFERENCES pokemon_flag
) STRICT;

CREATE TABLE pokemon_move_user_stages (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_move,
    atk INTEGER, def INTEGER, spa INTEGER, spd INTEGER, spe INTEGER, accuracy INTEGER,
    evasion INTEGER
) STRICT;

CREATE TABLE pokemon_move_target_stages (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_move,
    atk INTEGER, def INTEGER, spa INTEGER, spd INTEGER, spe INTEGER, accuracy INTEGER,
    evasion INTEGER
) STRICT;

-- Each of these two has a numerator, and then a denominator.
CREATE TABLE pokemon_move_recoil (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_move,
    value INTEGER NOT NULL
) STRICT;

CREATE TABLE pokemon_move_drain (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_move,
    value INTEGER NOT NULL
) STRICT;

CREATE TABLE pokemon_species (
    id INTEGER PRIMARY KEY,
    gens INTEGER NOT NULL,
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    hp INTEGER NOT NULL, atk INTEGER NOT NULL, def INTEGER NOT NULL, spa INTEGER NOT NULL,
    spd INTEGER NOT NULL, spe INTEGER NOT NULL,
    weightkg REAL NOT NULL,
    gender TEXT,
    base_species TEXT,
    required_item TEXT,
    gigantamax_move TEXT,
    can_evolve INTEGER NOT NULL,
    nonstandard INTEGER NOT NULL,
    own_learnset INTEGER NOT NULL
) STRICT;

CREATE TABLE pokemon_species_types (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_species,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE pokemon_species_abilities (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_species,
    value TEXT NOT NULL
) STRICT;

-- The moves of an operator's species. The built-in ones are in the next three tables.
CREATE TABLE pokemon_species_learnset (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_species,
    value TEXT NOT NULL
) STRICT;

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
    gens INTEGER NOT NULL CHECK (gens BETWEEN 2 AND 2046),
    learnable_ids TEXT NOT NULL CHECK (json_type(learnable_ids) = 'array'),
    PRIMARY KEY (learner_id, gens)
) STRICT, WITHOUT ROWID;

CREATE TABLE pokemon_nickname (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE pokemon_nickname_aliases (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_nickname,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE pokemon_format (
    id INTEGER PRIMARY KEY,
    showdown_id TEXT NOT NULL,
    name TEXT NOT NULL,
    gen TEXT NOT NULL,
    game_type TEXT NOT NULL,
    level INTEGER NOT NULL,
    month TEXT
) STRICT;

CREATE TABLE pokemon_format_entry (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_format,
    species TEXT NOT NULL,
    usage REAL NOT NULL
) STRICT;

CREATE TABLE pokemon_format_entry_abilities (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_format_entry,
    name TEXT NOT NULL,
    share REAL NOT NULL
) STRICT;

CREATE TABLE pokemon_format_entry_items (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_format_entry,
    name TEXT,
    share REAL NOT NULL
) STRICT;

CREATE TABLE pokemon_format_entry_moves (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_format_entry,
    name TEXT NOT NULL,
    share REAL NOT NULL
) STRICT;

CREATE TABLE pokemon_format_entry_tera_types (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_format_entry,
    name TEXT NOT NULL,
    share REAL NOT NULL
) STRICT;

CREATE TABLE pokemon_format_entry_spreads (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_format_entry,
    nature TEXT,
    hp INTEGER NOT NULL, atk INTEGER NOT NULL, def INTEGER NOT NULL, spa INTEGER NOT NULL,
    spd INTEGER NOT NULL, spe INTEGER NOT NULL,
    share REAL NOT NULL
) STRICT;

-- An operator's named sets. None is built in.
CREATE TABLE pokemon_set (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    gen TEXT NOT NULL,
    species TEXT NOT NULL,
    level INTEGER,
    gender TEXT,
    ability TEXT,
    item TEXT,
    nature TEXT,
    evs_hp INTEGER, evs_atk INTEGER, evs_def INTEGER, evs_spa INTEGER, evs_spd INTEGER,
    evs_spe INTEGER,
    ivs_hp INTEGER, ivs_atk INTEGER, ivs_def INTEGER, ivs_spa INTEGER, ivs_spd INTEGER,
    ivs_spe INTEGER,
    tera_type TEXT,
    happiness INTEGER,
    dynamax_level INTEGER
) STRICT;

CREATE TABLE pokemon_set_moves (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES pokemon_set,
    value TEXT NOT NULL
) STRICT;
