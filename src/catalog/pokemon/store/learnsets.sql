CREATE TEMP TABLE numbered AS
SELECT rowid + (SELECT coalesce(max(id), 0) FROM pokemon_learner) AS id, record FROM incoming;

INSERT INTO pokemon_learner SELECT id, record ->> 'species', record ->> 'inherits' FROM numbered;

-- Moves are listed under the first characters of their generations' names, as in "789c".
INSERT INTO pokemon_learnset
SELECT numbered.id, move.value,
    (SELECT sum(bit) FROM pokemon_generation WHERE instr(listed.key, substr(name, 1, 1)))
FROM numbered, json_each(record, '$.moves') AS listed, json_each(listed.value) AS move;

DROP TABLE numbered;
