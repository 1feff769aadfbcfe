-- Stores the `learnset` of species as their reference route gives them, each with its `gen`.
INSERT INTO pokemon_learner (species) SELECT DISTINCT record ->> 'name' FROM incoming;

INSERT INTO pokemon_learnset
SELECT learner.id, move.value, sum(DISTINCT generation.bit)
FROM incoming
CROSS JOIN pokemon_learner AS learner ON learner.species = record ->> 'name'
CROSS JOIN pokemon_generation AS generation ON generation.name = record ->> 'gen'
CROSS JOIN json_each(record, '$.learnset') AS move
GROUP BY learner.id, move.value;
