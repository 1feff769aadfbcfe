INSERT INTO dnd_class
SELECT record ->> 'name', record ->> 'defaultAttack', record ->> 'cantripAbility' FROM incoming;

INSERT INTO dnd_subclass
SELECT record ->> 'name', subclass.value
FROM incoming, json_each(record, '$.subclasses') AS subclass;
