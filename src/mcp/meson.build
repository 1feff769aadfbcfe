mcp_sources = files(
  'calling.c',
  'endpoint.c',
  'keys.c',
  'known_keys.c',
  'listing.c',
  'menu.c',
  'message.c',
  'result.c',
  'tools.c',
)

mcp_library = static_library('mcp', mcp_sources, dependencies: [query, dependency('libsodium')])
mcp = declare_dependency(link_with: mcp_library, dependencies: [query])
