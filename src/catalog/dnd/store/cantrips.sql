INSERT INTO dnd_cantrip
SELECT record ->> 'rules', record ->> 'name', record ->> 'die', record ->> 'damageType',
    record ->> 'save', record ->> 'beams', record ->> 'evocation'
FROM incoming;

INSERT INTO dnd_cantrip_class
SELECT record ->> 'rules', record ->> 'name', class.value
FROM incoming, json_each(record, '$.classes') AS class;
