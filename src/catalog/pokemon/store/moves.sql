-- A record has a list of `gens`, or one `gen`.
INSERT INTO pokemon_move
SELECT id, record ->> 'name',
    (SELECT sum(bit) FROM json_each(record, iif(record -> 'gens' IS NULL, '$.gen', '$.gens'))
     JOIN pokemon_generation ON name = '' || value),
    record ->> 'effect', record ->> 'type', record ->> 'category', record ->> 'target',
    record ->> 'basePower', record ->> 'zPower', record ->> 'maxPower',
    record ->> 'accuracy', record ->> 'pp', coalesce(record ->> 'priority', 0),
    coalesce(record ->> '$.hits.min', 1), coalesce(record ->> '$.hits.max', 1),
    coalesce(record ->> 'critStage', 0),
    record ->> '$.recoil[0]', record ->> '$.recoil[1]',
    record ->> '$.drain[0]', record ->> '$.drain[1]', record ->> 'inflicts'
FROM incoming;

INSERT INTO pokemon_move_flag
SELECT incoming.id, value FROM incoming, json_each(record, '$.flags');

INSERT INTO pokemon_move_stage
SELECT incoming.id, 'user', key, value FROM incoming, json_each(record, '$.userStages')
UNION ALL
SELECT incoming.id, 'target', key, value FROM incoming, json_each(record, '$.targetStages');
