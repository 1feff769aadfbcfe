catalog_sources = files('backup.c', 'catalog.c', 'loader.c', 'shelf.c', 'store.c', 'store_file.c')
seed_inputs = []
subdir('pokemon')
subdir('dnd')
subdir('openfront')

embedded = {}
foreach name, inputs : {
  'reference_migrations': reference_migrations,
  'operator_migrations': operator_migrations,
  # In the order of `enum catalog_kind`, and then the species' learnsets.
  'store_scripts': files(
    'pokemon/store/moves.sql',
    'pokemon/store/species.sql',
    'dnd/store/monsters.sql',
    'dnd/store/builds.sql',
    'openfront/store/rulesets.sql',
    'pokemon/store/species_learnsets.sql',
  ),
}
  command = [embed, '@OUTPUT@', name, '@INPUT@']
  embedded += {name: custom_target(input: inputs, output: name + '.c', command: command)}
endforeach

database_library = static_library(
  'database',
  files('database.c'),
  embedded['reference_migrations'],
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
  embedded['operator_migrations'],
  embedded['store_scripts'],
  link_with: database_library,
  dependencies: [cores, sqlite, threads],
)
catalog = declare_dependency(link_with: catalog_library, dependencies: cores)
