-- Stores builds as GET /v1/dnd/builds/{name} gives them. One for a single set of rules comes later,
-- so that it takes the place of a namesake for both.
CREATE TEMP TABLE incoming_build AS
SELECT row_number() OVER (ORDER BY record ->> 'rules' IS NOT NULL, id) AS build,
    record ->> 'rules' AS rules, record ->> 'name' AS name, record -> 'character' AS character
FROM incoming;

INSERT INTO dnd_build
SELECT build, rules, name, character ->> 'level', character ->> 'weapon', character ->> 'cantrip',
    character ->> 'offHand', ifnull(character ->> 'magicBonus', 0),
    ifnull(character ->> 'powerAttack', 'best')
FROM incoming_build;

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

DROP TABLE incoming_build;
