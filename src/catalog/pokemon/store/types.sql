CREATE TEMP TABLE numbered AS
SELECT rowid + (SELECT coalesce(max(id), 0) FROM pokemon_type_chart) AS id, record FROM incoming;

INSERT INTO pokemon_type_chart
SELECT id, record ->> 'name',
    (SELECT sum(bit) FROM json_each(record, '$.gens')
     JOIN pokemon_generation ON name = '' || value)
FROM numbered;

INSERT INTO pokemon_type_matchup
SELECT numbered.id, key, value FROM numbered, json_each(record, '$.attacking');

DROP TABLE numbered;
