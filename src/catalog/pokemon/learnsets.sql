INSERT INTO pokemon_learner SELECT id, record ->> 'species', record ->> 'inherits' FROM incoming;

-- Moves are listed under the first characters of their generations' names, as in "789c".
CREATE TEMP TABLE learned AS
SELECT incoming.id AS learner_id, move.value AS move,
    (SELECT sum(bit) FROM pokemon_generation WHERE instr(listed.key, substr(name, 1, 1))) AS bits
FROM incoming, json_each(record, '$.moves') AS listed, json_each(listed.value) AS move;

INSERT INTO pokemon_learnable (move) SELECT DISTINCT move FROM learned ORDER BY move;

INSERT INTO pokemon_learnset
SELECT learner_id, bits, json_group_array(pokemon_learnable.id)
FROM learned JOIN pokemon_learnable USING (move)
GROUP BY learner_id, bits;

DROP TABLE learned;
