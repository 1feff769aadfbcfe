-- Stores the `learnset` of species as their reference route gives them, each with its `gen`.
CREATE TEMP TABLE learned AS
WITH named AS MATERIALIZED (
    SELECT record ->> 'name' AS species, record ->> 'gen' AS gen, record -> 'learnset' AS learnset
    FROM incoming
)
SELECT named.species, named.gen, move.value AS move
FROM named, json_each(named.learnset) AS move;

INSERT INTO pokemon_learner (species) SELECT DISTINCT record ->> 'name' FROM incoming;
INSERT INTO pokemon_learnable (move) SELECT DISTINCT move FROM learned;

INSERT INTO pokemon_learnset
SELECT learner.id, generation.bit, json_group_array(DISTINCT learnable.id)
FROM learned
CROSS JOIN pokemon_learner AS learner USING (species)
CROSS JOIN pokemon_learnable AS learnable USING (move)
CROSS JOIN pokemon_generation AS generation ON generation.name = gen
GROUP BY learner.id, generation.bit;

DROP TABLE learned;
