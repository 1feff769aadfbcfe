-- Stores monsters as GET /v1/dnd/monsters/{name} gives them, each in place of its namesake.
DELETE FROM dnd_monster
WHERE (rules, name) IN (SELECT record ->> 'rules', record ->> 'name' FROM incoming);

INSERT INTO dnd_monster
SELECT record ->> 'rules', record ->> 'name', record ->> 'size', record ->> 'type',
  record ->> 'cr', record ->> 'ac', record ->> 'hp', record ->> 'hitDice',
  record ->> 'magicResistance', record ->> 'evasion', record ->> 'legendaryResistance',
  record ->> '$.abilities.str', record ->> '$.abilities.dex', record ->> '$.abilities.con',
  record ->> '$.abilities.int', record ->> '$.abilities.wis', record ->> '$.abilities.cha',
  record ->> '$.saveBonuses.str', record ->> '$.saveBonuses.dex', record ->> '$.saveBonuses.con',
  record ->> '$.saveBonuses.int', record ->> '$.saveBonuses.wis', record ->> '$.saveBonuses.cha'
FROM incoming;

WITH kinds (kind, path) AS (
  VALUES ('resistance', '$.resistances'), ('immunity', '$.immunities'),
    ('vulnerability', '$.vulnerabilities')
)
INSERT INTO dnd_monster_defence
SELECT record ->> 'rules', record ->> 'name', kind, defence.key, defence.value ->> 'type',
  ifnull(defence.value ->> 'nonmagical', 0), defence.value ->> 'unless'
FROM incoming, kinds, json_each(record, kinds.path) AS defence;

INSERT INTO dnd_monster_condition_immunity
SELECT record ->> 'rules', record ->> 'name', immunity.value
FROM incoming, json_each(record, '$.conditionImmunities') AS immunity;

INSERT INTO dnd_monster_attack
SELECT record ->> 'rules', record ->> 'name', attack.key, attack.value ->> 'name',
  attack.value ->> 'toHit', attack.value ->> 'damage'
FROM incoming, json_each(record, '$.attacks') AS attack;
