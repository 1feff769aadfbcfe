-- Stores rulesets, each as GET /v1/openfront/rulesets/{name} gives it.

INSERT INTO openfront_rulesets
    (name, game_commit, is_default, description, attack_formula, spawn_formula, sam_formula)
SELECT record ->> 'id', record ->> 'commit', coalesce(record ->> 'default', 0),
       record ->> 'description', record ->> '$.formulas.attack', record ->> '$.formulas.spawn',
       record ->> '$.formulas.sam'
FROM incoming
ORDER BY rowid;

INSERT INTO openfront_constants (ruleset, name, value)
SELECT ruleset.id, constant.key, constant.value
FROM incoming
JOIN openfront_rulesets AS ruleset ON ruleset.name = record ->> 'id'
JOIN json_each(record, '$.constants') AS constant;

INSERT INTO openfront_caveats (ruleset, topic, text)
SELECT ruleset.id, caveat.value ->> 'topic', caveat.value ->> 'text'
FROM incoming
JOIN openfront_rulesets AS ruleset ON ruleset.name = record ->> 'id'
JOIN json_each(record, '$.caveats') AS caveat
ORDER BY ruleset.id, caveat.key;
