api_sources = files()
subdir('pokemon')
subdir('dnd')
subdir('openfront')

api_library = static_library('api', api_sources, dependencies: [schema, catalog])
api = declare_dependency(link_with: api_library, dependencies: [schema, catalog])
