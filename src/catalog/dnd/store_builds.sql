-- Stores builds as GET /v1/dnd/builds/{name} gives them, each in place of its namesake.
CREATE TEMP VIEW incoming_build AS
SELECT dnd_build.id AS build, record -> 'character' AS character
FROM incoming
JOIN dnd_build ON name = record ->> 'name' AND rules IS record ->> 'rules';

DELETE FROM dnd_build WHERE id IN (SELECT build FROM incoming_build);

INSERT INTO dnd_build (rules, name, level, weapon, cantrip, off_hand, magic_bonus, power_attack)
SELECT record ->> 'rules', record ->> 'name', record ->> '$.character.level',
  record ->> '$.character.weapon', record ->> '$.character.cantrip',
  record ->> '$.character.offHand', ifnull(record ->> '$.character.magicBonus', 0),
  ifnull(record ->> '$.character.powerAttack', 'best')
FROM incoming;

INSERT INTO dnd_build_class
SELECT build, 0, character ->> 'class', character ->> 'subclass', NULL
FROM incoming_build
WHERE character ->> 'class' IS NOT NULL
UNION ALL
SELECT build, entry.key, entry.value ->> 'class', entry.value ->> 'subclass',
  ifnull(entry.value ->> 'level', 1)
FROM incoming_build, json_each(character, '$.classes') AS entry;

INSERT INTO dnd_build_ability
SELECT build, score.key, score.value
FROM incoming_build, json_each(character, '$.abilities') AS score;

INSERT INTO dnd_build_option
SELECT build, 'style', style.value, 1
FROM incoming_build, json_each(character, '$.fightingStyles') AS style
UNION ALL
SELECT build, 'feat', feat.value, 1
FROM incoming_build, json_each(character, '$.feats') AS feat
UNION ALL
SELECT build, 'flag', flag.key, flag.value
FROM incoming_build, json_each(character) AS flag
WHERE flag.type IN ('true', 'false') AND flag.key != 'smite';

INSERT INTO dnd_build_smite
SELECT build, character ->> '$.smite.slotLevel', ifnull(character ->> '$.smite.perTurn', 1),
  character ->> '$.smite.uses', ifnull(character ->> '$.smite.policy', 'firstHit')
FROM incoming_build
WHERE json_type(character, '$.smite') IN ('true', 'object');

DROP VIEW incoming_build;
