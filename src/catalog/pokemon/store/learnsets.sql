CREATE TEMP TABLE numbered AS
SELECT rowid + (SELECT coalesce(max(id), 0) FROM pokemon_learner) AS id, record FROM incoming;

INSERT INTO pokemon_learner SELECT id, record ->> 'species', record ->> 'inherits' FROM numbered;

-- Moves are listed under the first characters of their generations' names, as in "789c".
CREATE TEMP TABLE learned AS
SELECT numbered.id, move.value AS move,
    (SELECT sum(bit) FROM pokemon_generation WHERE instr(listed.key, substr(name, 1, 1))) AS bits
FROM numbered, json_each(record, '$.moves') AS listed, json_each(listed.value) AS move;

INSERT OR IGNORE INTO pokemon_learnable (move) SELECT DISTINCT move FROM learned ORDER BY move;

INSERT INTO pokemon_learnset
SELECT learned.id, pokemon_learnable.id, bits FROM learned JOIN pokemon_learnable USING (move);

DROP TABLE learned;
DROP TABLE numbered;
