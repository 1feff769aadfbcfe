INSERT INTO pokemon_type_chart
SELECT id, record ->> 'name',
    (SELECT sum(bit) FROM json_each(record, '$.gens')
     JOIN pokemon_generation ON name = '' || value)
FROM incoming;

INSERT INTO pokemon_type_matchup
SELECT incoming.id, key, value FROM incoming, json_each(record, '$.attacking');
