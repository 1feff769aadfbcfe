catalog_sources = files('catalog.c', 'loader.c', 'shelf.c')
seed_inputs = []
subdir('pokemon')
subdir('dnd')
subdir('openfront')

migrations = custom_target(
  input: migration_files,
  output: 'migrations.c',
  command: [embed, '@OUTPUT@', 'migrations', '@INPUT@'],
)
database_library = static_library(
  'database',
  files('database.c'),
  migrations,
  dependencies: [base, sqlite],
)

seed = executable('seed', 'seed.c', link_with: database_library, dependencies: [base, sqlite])
builtin_database = custom_target(
  input: seed_inputs,
  output: 'builtin.sqlite',
  command: [seed, '@OUTPUT@', seed_inputs],
)
embedded_database = custom_target(
  input: builtin_database,
  output: 'builtin.c',
  command: [embed, '@OUTPUT@', 'builtin_database', '@INPUT@'],
)

cores = [pokemon, dnd, openfront]
catalog_library = static_library(
  'catalog',
  catalog_sources,
  embedded_database,
  link_with: database_library,
  dependencies: [cores, sqlite, threads],
)
catalog = declare_dependency(link_with: catalog_library, dependencies: cores)
