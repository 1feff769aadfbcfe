catalog_sources += files('builds.c', 'classes.c', 'load.c', 'monsters.c')

# In pairs: the SQL that stores a kind of record, and the built-in records of that kind.
foreach kind : ['monsters', 'weapons', 'cantrips', 'classes', 'builds']
  seed_inputs += files(f'store/@kind@.sql', f'../../../data/dnd-@kind@.jsonl')
endforeach
