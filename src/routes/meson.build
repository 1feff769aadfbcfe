routes_library = static_library('routes', 'table.c', dependencies: [chat, mcp])
routes = declare_dependency(link_with: routes_library, dependencies: [chat, mcp])
