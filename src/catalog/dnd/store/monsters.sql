-- Stores monsters as GET /v1/dnd/monsters/{name} gives them.
INSERT INTO dnd_monster
SELECT record ->> 'rules', record ->> 'name', record ->> 'size', record ->> 'type',
    record ->> 'cr', record ->> 'ac', record ->> 'hp', record ->> 'hitDice',
    record ->> 'magicResistance', record ->> 'evasion', record ->> 'legendaryResistance',
    record ->> '$.abilities.str', record ->> '$.abilities.dex', record ->> '$.abilities.con',
    record ->> '$.abilities.int', record ->> '$.abilities.wis', record ->> '$.abilities.cha',
    record ->> '$.saveBonuses.str', record ->> '$.saveBonuses.dex', record ->> '$.saveBonuses.con',
    record ->> '$.saveBonuses.int', record ->> '$.saveBonuses.wis', record ->> '$.saveBonuses.cha'
FROM incoming;

-- Each statement parses its JSON afresh, so the lists are cut out of the records just once.
CREATE TEMP TABLE incoming_lists AS
SELECT record ->> 'rules' AS rules, record ->> 'name' AS monster,
    record -> 'resistances' AS resistances, record -> 'immunities' AS immunities,
    record -> 'vulnerabilities' AS vulnerabilities, record -> 'conditionImmunities' AS conditions,
    record -> 'attacks' AS attacks
FROM incoming;

WITH defences (rules, monster, kind, list) AS (
    SELECT rules, monster, 'resistance', resistances FROM incoming_lists
    UNION ALL SELECT rules, monster, 'immunity', immunities FROM incoming_lists
    UNION ALL SELECT rules, monster, 'vulnerability', vulnerabilities FROM incoming_lists
)
INSERT INTO dnd_monster_defence
SELECT rules, monster, kind, key, value ->> 'type', ifnull(value ->> 'nonmagical', 0),
    value ->> 'unless'
FROM defences, json_each(list);

INSERT INTO dnd_monster_condition_immunity
SELECT rules, monster, value FROM incoming_lists, json_each(conditions);

INSERT INTO dnd_monster_attack
SELECT rules, monster, key, value ->> 'name', value ->> 'toHit', value ->> 'damage'
FROM incoming_lists, json_each(attacks);

DROP TABLE incoming_lists;
