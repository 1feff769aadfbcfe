# In order. A file's position, counted from 1, is the database format that it brings about.
migration_files = files(
  '0001_pokemon.sql',
  '0002_dnd.sql',
  '0003_openfront.sql',
)
