catalog_sources += files('load.c', 'load_builds.c', 'load_classes.c', 'load_monsters.c')

# In pairs: the SQL that stores a kind of record, and the built-in records of that kind.
foreach kind : ['monsters', 'weapons', 'cantrips', 'classes', 'builds']
  seed_inputs += files('store_' + kind + '.sql', '../../../data/dnd-' + kind + '.jsonl')
endforeach
