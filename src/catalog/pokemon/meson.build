catalog_sources += files('learnsets.c', 'load.c', 'loading.c', 'moves.c', 'species.c', 'traits.c')

# In pairs: the SQL that stores a kind of record, and the built-in records of that kind.
foreach kind : ['types', 'natures', 'abilities', 'items', 'moves', 'species', 'learnsets', 'aliases']
  seed_inputs += files(f'store/@kind@.sql', f'../../../data/pokemon-@kind@.jsonl')
endforeach
