-- D&D reference data. A foreign key leads only to a row's own parent or to a vocabulary below, so
-- a database may hold custom monsters and builds and nothing else.

CREATE TABLE dnd_damage_type (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO dnd_damage_type VALUES
    ('acid'), ('bludgeoning'), ('cold'), ('fire'), ('force'), ('lightning'), ('necrotic'),
    ('piercing'), ('poison'), ('psychic'), ('radiant'), ('slashing'), ('thunder');

CREATE TABLE dnd_condition (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO dnd_condition VALUES
    ('blinded'), ('charmed'), ('deafened'), ('exhaustion'), ('frightened'), ('grappled'),
    ('incapacitated'), ('invisible'), ('paralyzed'), ('petrified'), ('poisoned'), ('prone'),
    ('restrained'), ('stunned'), ('unconscious');

CREATE TABLE dnd_creature_type (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO dnd_creature_type VALUES
    ('aberration'), ('beast'), ('celestial'), ('construct'), ('dragon'), ('elemental'), ('fey'),
    ('fiend'), ('giant'), ('humanoid'), ('monstrosity'), ('ooze'), ('plant'), ('undead');

CREATE TABLE dnd_monster (
    rules TEXT NOT NULL CHECK (rules IN ('2014', '2024')),
    name TEXT NOT NULL COLLATE NOCASE CHECK (length(name) BETWEEN 1 AND 100),
    size TEXT NOT NULL CHECK (size IN ('tiny', 'small', 'medium', 'large', 'huge', 'gargantuan')),
    type TEXT NOT NULL REFERENCES dnd_creature_type,
    cr REAL NOT NULL CHECK (cr BETWEEN 0 AND 30),
    ac INTEGER NOT NULL CHECK (ac BETWEEN 0 AND 50),
    hp INTEGER NOT NULL CHECK (hp BETWEEN 1 AND 100000),
    hit_dice TEXT CHECK (length(hit_dice) BETWEEN 1 AND 256),
    magic_resistance INTEGER NOT NULL CHECK (magic_resistance IN (0, 1)),
    evasion INTEGER NOT NULL CHECK (evasion IN (0, 1)),
    legendary_resistance INTEGER NOT NULL CHECK (legendary_resistance BETWEEN 0 AND 20),
    str INTEGER NOT NULL CHECK (str BETWEEN 1 AND 30),
    dex INTEGER NOT NULL CHECK (dex BETWEEN 1 AND 30),
    con INTEGER NOT NULL CHECK (con BETWEEN 1 AND 30),
    int INTEGER NOT NULL CHECK (int BETWEEN 1 AND 30),
    wis INTEGER NOT NULL CHECK (wis BETWEEN 1 AND 30),
    cha INTEGER NOT NULL CHECK (cha BETWEEN 1 AND 30),
    str_save INTEGER NOT NULL CHECK (str_save BETWEEN -50 AND 50),
    dex_save INTEGER NOT NULL CHECK (dex_save BETWEEN -50 AND 50),
    con_save INTEGER NOT NULL CHECK (con_save BETWEEN -50 AND 50),
    int_save INTEGER NOT NULL CHECK (int_save BETWEEN -50 AND 50),
    wis_save INTEGER NOT NULL CHECK (wis_save BETWEEN -50 AND 50),
    cha_save INTEGER NOT NULL CHECK (cha_save BETWEEN -50 AND 50),
    PRIMARY KEY (rules, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_monster_defence (
    rules TEXT NOT NULL,
    monster TEXT NOT NULL COLLATE NOCASE,
    kind TEXT NOT NULL CHECK (kind IN ('resistance', 'immunity', 'vulnerability')),
    position INTEGER NOT NULL CHECK (position BETWEEN 0 AND 31),
    damage_type TEXT NOT NULL REFERENCES dnd_damage_type,
    nonmagical INTEGER NOT NULL CHECK (nonmagical IN (0, 1)),
    unless TEXT CHECK (unless IS NULL OR (nonmagical AND unless IN ('silvered', 'adamantine'))),
    PRIMARY KEY (rules, monster, kind, position),
    FOREIGN KEY (rules, monster) REFERENCES dnd_monster
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_monster_condition_immunity (
    rules TEXT NOT NULL,
    monster TEXT NOT NULL COLLATE NOCASE,
    condition TEXT NOT NULL REFERENCES dnd_condition,
    PRIMARY KEY (rules, monster, condition),
    FOREIGN KEY (rules, monster) REFERENCES dnd_monster
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_monster_attack (
    rules TEXT NOT NULL,
    monster TEXT NOT NULL COLLATE NOCASE,
    position INTEGER NOT NULL CHECK (position BETWEEN 0 AND 15),
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 100),
    to_hit INTEGER NOT NULL CHECK (to_hit BETWEEN -50 AND 50),
    damage TEXT NOT NULL CHECK (length(damage) BETWEEN 1 AND 256),
    PRIMARY KEY (rules, monster, position),
    FOREIGN KEY (rules, monster) REFERENCES dnd_monster
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_weapon (
    rules TEXT NOT NULL CHECK (rules IN ('2014', '2024')),
    name TEXT NOT NULL COLLATE NOCASE CHECK (length(name) BETWEEN 1 AND 100),
    category TEXT NOT NULL CHECK (category IN ('simple', 'martial')),
    ranged INTEGER NOT NULL CHECK (ranged IN (0, 1)),
    -- With 0 sides, the damage is the number `dice` itself.
    dice INTEGER NOT NULL CHECK (dice BETWEEN 1 AND 4),
    sides INTEGER NOT NULL CHECK (sides IN (0, 4, 6, 8, 10, 12)),
    versatile_sides INTEGER CHECK (versatile_sides IN (6, 8, 10, 12)),
    damage_type TEXT NOT NULL REFERENCES dnd_damage_type,
    mastery TEXT CHECK (
        mastery IN ('cleave', 'graze', 'nick', 'push', 'sap', 'slow', 'topple', 'vex')),
    -- Set where a feature lists the weapon by name, as Polearm Master does.
    weapon_group TEXT CHECK (weapon_group IN ('crossbow', 'polearm', 'shortsword')),
    PRIMARY KEY (rules, name),
    CHECK ((mastery IS NULL) = (rules = '2014'))
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_weapon_property (
    rules TEXT NOT NULL,
    weapon TEXT NOT NULL COLLATE NOCASE,
    property TEXT NOT NULL CHECK (property IN (
        'ammunition', 'finesse', 'heavy', 'light', 'loading', 'reach', 'special', 'thrown',
        'two-handed', 'versatile')),
    PRIMARY KEY (rules, weapon, property),
    FOREIGN KEY (rules, weapon) REFERENCES dnd_weapon
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_cantrip (
    rules TEXT NOT NULL CHECK (rules IN ('2014', '2024')),
    name TEXT NOT NULL COLLATE NOCASE CHECK (length(name) BETWEEN 1 AND 100),
    sides INTEGER NOT NULL CHECK (sides IN (4, 6, 8, 10, 12)),
    damage_type TEXT NOT NULL REFERENCES dnd_damage_type,
    -- NULL for an attack roll.
    save TEXT CHECK (save IN ('str', 'dex', 'con', 'int', 'wis', 'cha')),
    -- It gains attacks with level, where others gain dice.
    beams INTEGER NOT NULL CHECK (beams IN (0, 1) AND NOT (beams AND save IS NOT NULL)),
    evocation INTEGER NOT NULL CHECK (evocation IN (0, 1)),
    PRIMARY KEY (rules, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_cantrip_class (
    rules TEXT NOT NULL,
    cantrip TEXT NOT NULL COLLATE NOCASE,
    class TEXT NOT NULL,
    PRIMARY KEY (rules, cantrip, class),
    FOREIGN KEY (rules, cantrip) REFERENCES dnd_cantrip
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_class (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    -- A weapon or a cantrip that both sets of rules have.
    default_attack TEXT NOT NULL,
    cantrip_ability TEXT CHECK (cantrip_ability IN ('int', 'wis', 'cha'))
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_subclass (
    class TEXT NOT NULL COLLATE NOCASE REFERENCES dnd_class,
    name TEXT NOT NULL UNIQUE,
    PRIMARY KEY (class, name)
) STRICT, WITHOUT ROWID;

-- A NULL leaves a key of the character unstated.
CREATE TABLE dnd_build (
    id INTEGER PRIMARY KEY,
    -- NULL for a build that serves both sets of rules.
    rules TEXT CHECK (rules IN ('2014', '2024')),
    name TEXT NOT NULL COLLATE NOCASE CHECK (length(name) BETWEEN 1 AND 100),
    level INTEGER CHECK (level BETWEEN 1 AND 20),
    weapon TEXT,
    cantrip TEXT CHECK (cantrip IS NULL OR weapon IS NULL),
    off_hand TEXT,
    magic_bonus INTEGER NOT NULL CHECK (magic_bonus BETWEEN 0 AND 3),
    power_attack TEXT NOT NULL CHECK (power_attack IN ('best', 'on', 'off'))
) STRICT;
CREATE UNIQUE INDEX dnd_build_by_name ON dnd_build (name, ifnull(rules, ''));

CREATE TABLE dnd_build_class (
    build INTEGER NOT NULL REFERENCES dnd_build,
    position INTEGER NOT NULL CHECK (position BETWEEN 0 AND 11),
    class TEXT NOT NULL,
    subclass TEXT,
    -- NULL for a sole class, which has all the build's levels.
    level INTEGER CHECK (level BETWEEN 1 AND 20),
    PRIMARY KEY (build, position),
    UNIQUE (build, class),
    CHECK (level IS NOT NULL OR position = 0)
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_build_ability (
    build INTEGER NOT NULL REFERENCES dnd_build,
    ability TEXT NOT NULL CHECK (ability IN ('str', 'dex', 'con', 'int', 'wis', 'cha')),
    score INTEGER NOT NULL CHECK (score BETWEEN 1 AND 30),
    PRIMARY KEY (build, ability)
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_build_option (
    build INTEGER NOT NULL REFERENCES dnd_build,
    kind TEXT NOT NULL CHECK (kind IN ('style', 'feat', 'flag')),
    name TEXT NOT NULL,
    chosen INTEGER NOT NULL CHECK (chosen = 1 OR (chosen = 0 AND kind = 'flag')),
    PRIMARY KEY (build, kind, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE dnd_build_smite (
    build INTEGER PRIMARY KEY REFERENCES dnd_build,
    slot_level INTEGER CHECK (slot_level BETWEEN 1 AND 9),
    per_turn INTEGER NOT NULL CHECK (per_turn BETWEEN 1 AND 20),
    uses INTEGER CHECK (uses BETWEEN 1 AND 20),
    policy TEXT NOT NULL CHECK (policy IN ('firstHit', 'critOnly', 'critOrLast'))
) STRICT;
