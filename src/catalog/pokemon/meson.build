record_sources += files(
  'aliases.c',
  'dexes.c',
  'formats.c',
  'items.c',
  'learnsets.c',
  'moves.c',
  'sets.c',
  'species.c',
  'traits.c',
)

foreach kind : ['abilities', 'aliases', 'items', 'learnsets', 'moves', 'natures', 'species', 'types']
  seed_inputs += files(f'../../../data/pokemon-@kind@.jsonl')
endforeach
seed_inputs += files('../../../data/smogon-formats.jsonl', 'learnsets.sql')
