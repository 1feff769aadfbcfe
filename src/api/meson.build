api_sources = files(
  'answer.c',
  'batch.c',
  'call.c',
  'dispatch.c',
  'editions.c',
  'form.c',
  'listing.c',
  'openapi.c',
  'page.c',
  'probes.c',
  'remarks.c',
  'target.c',
)
subdir('pokemon')
subdir('dnd')
subdir('openfront')

api_library = static_library('api', api_sources, web_sources, dependencies: [schema, catalog, threads])
api = declare_dependency(link_with: api_library, dependencies: [schema, catalog])
