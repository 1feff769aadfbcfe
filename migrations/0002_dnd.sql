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
    legendary_resistance INTEGER NOT NULL,
    xp INTEGER,
    initiative INTEGER,
    actions INTEGER NOT NULL,
    trait INTEGER NOT NULL, trait_regeneration INTEGER NOT NULL,
    trait_regeneration_amount INTEGER NOT NULL, trait_undead_fortitude INTEGER,
    trait_pack_tactics INTEGER, trait_limited_magic_immunity INTEGER,
    trait_greater_magic_resistance INTEGER,
    not_modelled INTEGER NOT NULL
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

CREATE TABLE dnd_monster_actions (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    to_hit INTEGER, dc INTEGER, ability TEXT,
    damage TEXT NOT NULL, crit_damage TEXT, on_save TEXT,
    ranged INTEGER NOT NULL, area INTEGER NOT NULL, magical INTEGER NOT NULL,
    count INTEGER NOT NULL, recharge INTEGER, uses INTEGER,
    needs TEXT
) STRICT;

CREATE TABLE dnd_monster_actions_save (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster_actions,
    dc INTEGER NOT NULL, ability TEXT NOT NULL, damage TEXT NOT NULL, on_save TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_monster_multiattack (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster
) STRICT;

CREATE TABLE dnd_monster_multiattack_items (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster_multiattack,
    count INTEGER NOT NULL,
    needs TEXT
) STRICT;

CREATE TABLE dnd_monster_multiattack_items_of (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster_multiattack_items,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_monster_legendary (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    uses INTEGER NOT NULL
) STRICT;

CREATE TABLE dnd_monster_legendary_options (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster_legendary,
    name TEXT NOT NULL,
    cost INTEGER NOT NULL,
    once_per_round INTEGER NOT NULL
) STRICT;

CREATE TABLE dnd_monster_legendary_options_of (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster_legendary_options,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_monster_legendary_options_action (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster_legendary_options,
    kind TEXT NOT NULL,
    to_hit INTEGER, dc INTEGER, ability TEXT,
    damage TEXT NOT NULL, crit_damage TEXT, on_save TEXT,
    ranged INTEGER NOT NULL, area INTEGER NOT NULL, magical INTEGER NOT NULL,
    count INTEGER NOT NULL, recharge INTEGER, uses INTEGER,
    needs TEXT
) STRICT;

CREATE TABLE dnd_monster_legendary_options_action_save (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster_legendary_options_action,
    dc INTEGER NOT NULL, ability TEXT NOT NULL, damage TEXT NOT NULL, on_save TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_monster_trait_regeneration_stopped_by (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_monster_not_modelled_dealt (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_monster_not_modelled_taken (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_monster,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_spell (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    name TEXT NOT NULL,
    level INTEGER NOT NULL,
    casting_time TEXT NOT NULL,
    concentration INTEGER NOT NULL,
    evocation INTEGER, upkeep TEXT,
    area INTEGER NOT NULL, area_shape TEXT, area_feet INTEGER NOT NULL,
    max_targets INTEGER,
    targets_per_slot INTEGER
) STRICT;

CREATE TABLE dnd_spell_classes (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_spell,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_spell_damage_types (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_spell,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE dnd_spell_parts (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_spell,
    kind TEXT NOT NULL,
    ability TEXT, on_save TEXT, damage TEXT,
    count INTEGER NOT NULL,
    add_modifier INTEGER NOT NULL,
    per_slot INTEGER NOT NULL, per_slot_damage TEXT, per_slot_count INTEGER,
    per_slot_every INTEGER NOT NULL,
    at_level INTEGER NOT NULL,
    at_level_5 INTEGER NOT NULL, at_level_5_damage TEXT, at_level_5_count INTEGER,
    at_level_11 INTEGER NOT NULL, at_level_11_damage TEXT, at_level_11_count INTEGER,
    at_level_17 INTEGER NOT NULL, at_level_17_damage TEXT, at_level_17_count INTEGER,
    rounds INTEGER NOT NULL,
    after TEXT, on_miss TEXT NOT NULL, uses INTEGER, max_targets INTEGER, needs TEXT
) STRICT;

CREATE TABLE dnd_spell_parts_rounds (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_spell_parts,
    value INTEGER NOT NULL
) STRICT;

CREATE TABLE dnd_spell_not_modelled (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_spell,
    value TEXT NOT NULL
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
    evocation INTEGER NOT NULL,
    form TEXT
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
    casting_ability TEXT NOT NULL,
    hit_die INTEGER NOT NULL,
    saving_throws INTEGER NOT NULL,
    armor TEXT NOT NULL,
    shield INTEGER NOT NULL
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
    sacred_weapon INTEGER, sneak_attack INTEGER, pact_weapon INTEGER, hexblades_curse INTEGER,
    fighting_spirit INTEGER, vow_of_enmity INTEGER, war_priest INTEGER, hand_of_harm INTEGER,
    studied_attacks INTEGER, quicken INTEGER, innate_sorcery INTEGER, stunning_strike INTEGER,
    steady_aim INTEGER, haste INTEGER, spiritual_weapon INTEGER, shillelagh INTEGER, charge INTEGER,
    second_target INTEGER,
    increases TEXT NOT NULL, species TEXT, maneuvers TEXT, precision_within INTEGER,
    reaction_chance REAL NOT NULL, move_chance REAL NOT NULL, element TEXT NOT NULL,
    targets INTEGER NOT NULL,
    eldritch_smite INTEGER NOT NULL, eldritch_smite_uses INTEGER, eldritch_smite_policy TEXT,
    spell INTEGER NOT NULL, spell_name TEXT, spell_slot_level INTEGER, spell_targets INTEGER,
    spell_uses INTEGER, spell_damage_type TEXT,
    concentration INTEGER NOT NULL, concentration_name TEXT, concentration_slot_level INTEGER,
    concentration_targets INTEGER,
    slots INTEGER NOT NULL,
    extras TEXT -- JSON, since its entries are a request's and no record's
) STRICT;

CREATE TABLE dnd_build_slots_counts (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL REFERENCES dnd_build,
    value INTEGER NOT NULL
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
