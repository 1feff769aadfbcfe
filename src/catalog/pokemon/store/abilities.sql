INSERT INTO pokemon_ability
SELECT record ->> 'name',
    (SELECT sum(bit) FROM json_each(record, '$.gens')
     JOIN pokemon_generation ON name = '' || value),
    (SELECT coalesce(sum(bit), 0)
     FROM json_each(record, '$.ignorableIn') JOIN pokemon_generation ON name = '' || value),
    record ->> 'unsuppressible' IS TRUE, record ->> 'usesAbilityOn' IS TRUE
FROM incoming;
