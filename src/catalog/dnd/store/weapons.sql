-- Stores weapons. A cast reads the number that starts "2d6"; a versatile weapon has one die.
INSERT INTO dnd_weapon
SELECT record ->> 'rules', record ->> 'name', record ->> 'category', record ->> 'ranged',
    CAST(record ->> 'damage' AS INTEGER), CAST(substr(record ->> 'damage', 3) AS INTEGER),
    CAST(substr(record ->> 'versatileDamage', 3) AS INTEGER), record ->> 'damageType',
    record ->> 'mastery', record ->> 'group'
FROM incoming;

INSERT INTO dnd_weapon_property
SELECT record ->> 'rules', record ->> 'name', property.value
FROM incoming, json_each(record, '$.properties') AS property;
