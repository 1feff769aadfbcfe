api_sources += files(
  'build.c',
  'entries.c',
  'extends.c',
  'files.c',
  'foreign.c',
  'kinds.c',
  'pokemon_records.c',
  'stat_block.c',
)
