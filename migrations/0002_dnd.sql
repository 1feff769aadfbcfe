-- D&D. Bounds and meanings are in the field tables of src/catalog/dnd/, which check every record.

CREATE TABLE dnd_monster (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    name TEXT NOT NULL,
    size TEXT NOT NULL,
    type TEXT NOT NULL,
    cr REAL NOT NULL,
    ac INTEGER NOT NULL,
    hp INTEGER NOT NULL,
    hit_dice TEXT,
    str INTEGER NOT NULL, dex INTEGER NOT NULL, con INTEGER NOT NULL, int INTEGER NOT NULL,
    wis INTEGER NOT NULL, cha INTEGER NOT NULL,
    save_str INTEGER NOT NULL, save_dex INTEGER NOT NULL, save_con INTEGER NOT NULL,
    save_int INTEGER NOT NULL, save_wis INTEGER NOT NULL, save_cha INTEGER NOT NULL,
    magic_resistance INTEGER NOT NULL,
    evasion INTEGER NOT NULL,
    legendary_resistance INTEGER NOT NULL
) STRICT;

CREATE TABLE dnd_monster_resistances (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    type TEXT NOT NULL, nonmagical INTEGER, unless TEXT
) STRICT;

CREATE TABLE dnd_monster_immunities (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    type TEXT NOT NULL, nonmagical INTEGER, unless TEXT
) STRICT;

CREATE TABLE dnd_monster_vulnerabilities (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    type TEXT NOT NULL, nonmagical INTEGER, unless TEXT
) STRICT;

CREATE TABLE dnd_monster_condition_immunities (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_monster_attacks (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    name TEXT NOT NULL,
    to_hit INTEGER NOT NULL,
    damage TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_weapon (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    name TEXT NOT NULL,
    category TEXT NOT NULL,
    ranged INTEGER NOT NULL,
    damage_count INTEGER NOT NULL, damage_sides INTEGER NOT NULL,
    damage_type TEXT NOT NULL,
    versatile_damage_count INTEGER NOT NULL, versatile_damage_sides INTEGER NOT NULL,
    mastery TEXT,
    weapon_group TEXT
) STRICT;

CREATE TABLE dnd_weapon_properties (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_weapon,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_cantrip (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    name TEXT NOT NULL,
    die INTEGER NOT NULL,
    damage_type TEXT NOT NULL,
    save TEXT,
    beams INTEGER NOT NULL,
    evocation INTEGER NOT NULL
) STRICT;

CREATE TABLE dnd_cantrip_classes (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_cantrip,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_class (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    default_attack TEXT NOT NULL,
    cantrip_ability TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_class_subclasses (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_class,
    value TEXT NOT NULL
) STRICT;

-- A NULL leaves a key of the character unstated.
CREATE TABLE dnd_build (
    id INTEGER PRIMARY KEY,
    rules TEXT, -- NULL for a build that serves both
    name TEXT NOT NULL,
    build TEXT,
    class TEXT, subclass TEXT, level INTEGER,
    abilities INTEGER NOT NULL, abilities_str INTEGER, abilities_dex INTEGER, abilities_con INTEGER,
    abilities_int INTEGER, abilities_wis INTEGER, abilities_cha INTEGER,
    weapon TEXT, cantrip TEXT, off_hand TEXT,
    magic_bonus INTEGER NOT NULL,
    power_attack TEXT NOT NULL,
    smite INTEGER NOT NULL, smite_slot_level INTEGER, smite_per_turn INTEGER, smite_uses INTEGER,
    smite_policy TEXT,
    two_handed INTEGER, advantage INTEGER, disadvantage INTEGER, bless INTEGER, hex INTEGER,
    hunters_mark INTEGER, first_round INTEGER, surprise INTEGER, mastery INTEGER, rage INTEGER,
    reckless_attack INTEGER, brutal_strike INTEGER, action_surge INTEGER, flurry INTEGER,
    sacred_weapon INTEGER, sneak_attack INTEGER, pact_weapon INTEGER, hexblades_curse INTEGER
) STRICT;

CREATE TABLE dnd_build_classes (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_build,
    class TEXT NOT NULL,
    subclass TEXT,
    level INTEGER NOT NULL
) STRICT;

CREATE TABLE dnd_build_fighting_styles (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_build,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_build_feats (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_build,
    value TEXT NOT NULL
) STRICT;
