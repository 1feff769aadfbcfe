-- A record has a list of `gens`, or one `gen`.
INSERT INTO pokemon_species
SELECT id, record ->> 'name',
    (SELECT sum(bit) FROM json_each(record, iif(record -> 'gens' IS NULL, '$.gen', '$.gens'))
     JOIN pokemon_generation ON name = '' || value),
    record ->> 'number', record ->> '$.types[0]', record ->> '$.types[1]',
    record ->> '$.baseStats.hp', record ->> '$.baseStats.atk', record ->> '$.baseStats.def',
    record ->> '$.baseStats.spa', record ->> '$.baseStats.spd', record ->> '$.baseStats.spe',
    record ->> 'weightkg', record ->> 'gender', nullif(record ->> 'baseSpecies', record ->> 'name'),
    record ->> 'requiredItem', record ->> 'gigantamaxMove',
    record ->> 'canEvolve' IS TRUE, record ->> 'nonstandard' IS TRUE
FROM incoming;

INSERT INTO pokemon_species_ability
SELECT incoming.id, key, value FROM incoming, json_each(record, '$.abilities');
