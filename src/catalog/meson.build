record_sources = files('database.c', 'kinds.c', 'layout.c', 'loader.c', 'reader.c', 'storer.c')
seed_inputs = []
subdir('pokemon')
subdir('dnd')
subdir('openfront')

embedded = {}
foreach name, inputs : {
  'reference_migrations': reference_migrations,
  'operator_migrations': operator_migrations,
}
  command = [embed, '@OUTPUT@', name, '@INPUT@']
  embedded += {name: custom_target(input: inputs, output: name + '.c', command: command)}
endforeach

# What the seed needs, and so all of the catalog that can be built before the built-in database.
below_catalog = [pokemon, dnd, openfront, schema]
records_library = static_library(
  'records',
  record_sources,
  embedded['reference_migrations'],
  dependencies: [below_catalog, sqlite],
)

seed = executable('seed', 'seed.c', link_with: records_library, dependencies: [below_catalog, sqlite])
builtin_database = custom_target(
  depend_files: seed_inputs,
  output: 'builtin.sqlite',
  command: [seed, '@OUTPUT@', meson.project_source_root()],
)
embedded_database = custom_target(
  input: builtin_database,
  output: 'builtin.c',
  command: [embed, '@OUTPUT@', 'builtin_database', '@INPUT@'],
)

catalog_library = static_library(
  'catalog',
  files('backup.c', 'catalog.c', 'shelf.c', 'store.c', 'store_file.c'),
  embedded_database,
  embedded['operator_migrations'],
  link_with: records_library,
  dependencies: [below_catalog, sqlite, threads],
)
catalog = declare_dependency(link_with: catalog_library, dependencies: below_catalog)
