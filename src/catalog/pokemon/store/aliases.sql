INSERT INTO pokemon_alias
SELECT record ->> 'kind', value, record ->> 'name' FROM incoming, json_each(record, '$.aliases');
