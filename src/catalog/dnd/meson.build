record_sources += files(
  'attacks.c',
  'builds.c',
  'character_keys.c',
  'classes.c',
  'monsters.c',
  'shared_keys.c',
  'spells.c',
  'turns.c',
)

foreach kind : ['builds', 'cantrips', 'classes', 'monsters', 'spells', 'weapons']
  seed_inputs += files(f'../../../data/dnd-@kind@.jsonl')
endforeach
