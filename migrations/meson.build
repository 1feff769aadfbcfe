# In order: a file's position, counted from 1, is the format that it brings a database to.
reference_migrations = files(
  '0001_pokemon.sql',
  '0002_dnd.sql',
  '0003_openfront.sql',
)
operator_migrations = files(
  'operator/0001_entries.sql',
  'operator/0002_more_kinds.sql',
)
