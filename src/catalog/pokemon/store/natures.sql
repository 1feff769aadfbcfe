INSERT INTO pokemon_nature
SELECT record ->> 'name',
    (SELECT sum(bit) FROM json_each(record, '$.gens')
     JOIN pokemon_generation ON name = '' || value),
    record ->> 'plus', record ->> 'minus'
FROM incoming;
