api_sources = files(
  'answer.c',
  'batch.c',
  'call.c',
  'dispatch.c',
  'form.c',
  'listing.c',
  'openapi.c',
  'probes.c',
  'remarks.c',
  'routes.c',
  'target.c',
)
api_dependencies = []
subdir('pokemon')
subdir('dnd')
subdir('openfront')
subdir('query')
subdir('charts')
subdir('chat')
subdir('page')
subdir('custom')

api_library = static_library('api', api_sources, dependencies: [schema, catalog, api_dependencies])
api = declare_dependency(link_with: api_library, dependencies: [schema, catalog])
