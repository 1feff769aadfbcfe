INSERT INTO pokemon_item
SELECT id, record ->> 'name',
    (SELECT sum(bit) FROM json_each(record, '$.gens')
     JOIN pokemon_generation ON name = '' || value),
    record ->> 'effect', record ->> 'type',
    record ->> 'isBerry' IS TRUE, record ->> 'isMegaStone' IS TRUE, record ->> 'flingPower',
    record ->> '$.naturalGift.type', record ->> '$.naturalGift.basePower',
    record ->> '$.zMove.from', record ->> '$.zMove.to'
FROM incoming;

INSERT INTO pokemon_item_bond
SELECT incoming.id, bound.value,
    (SELECT value FROM json_each(record, '$.formes') WHERE key = bound.value)
FROM incoming, json_each(record, '$.boundTo') AS bound;
