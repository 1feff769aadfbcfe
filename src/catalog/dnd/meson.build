record_sources += files(
  'attacks.c',
  'builds.c',
  'character_keys.c',
  'character_values.c',
  'classes.c',
  'formulas.c',
  'monsters.c',
  'routine_keys.c',
  'shared_keys.c',
  'spells.c',
  'turns.c',
)

foreach kind : ['builds', 'cantrips', 'classes', 'monsters', 'spells', 'weapons']
  seed_inputs += files(f'../../../data/dnd-@kind@.jsonl')
endforeach
