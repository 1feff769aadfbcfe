-- Stores rulesets as GET /v1/openfront/rulesets/{name} gives them.
INSERT INTO openfront_ruleset
SELECT id, record ->> 'id', record ->> 'commit', record ->> 'default' IS TRUE,
    record ->> 'description', record ->> '$.formulas.attack', record ->> '$.formulas.spawn',
    record ->> '$.formulas.sam'
FROM incoming;

INSERT INTO openfront_constant
SELECT incoming.id, key, value FROM incoming, json_each(record, '$.constants');

INSERT INTO openfront_caveat
SELECT incoming.id, value ->> 'topic', value ->> 'text'
FROM incoming, json_each(record, '$.caveats')
ORDER BY incoming.id, key;
