query_sources = files(
  'chart_operations.c',
  'complete.c',
  'defaults.c',
  'dnd/attacks.c',
  'dnd/characters.c',
  'dnd/dice.c',
  'dnd/line.c',
  'dnd/target.c',
  'examples.c',
  'grammar.c',
  'keys.c',
  'line.c',
  'openfront.c',
  'operations.c',
  'pokemon/figures.c',
  'pokemon/implied.c',
  'pokemon/line.c',
  'pokemon/phrases.c',
  'pokemon/power.c',
  'pokemon/request.c',
  'pokemon/terms.c',
  'pokemon/weakness.c',
  'query.c',
  'tree.c',
)

query_library = static_library('query', query_sources, dependencies: [api, charts])
query = declare_dependency(link_with: query_library, dependencies: [api, charts])
