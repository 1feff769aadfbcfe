routes_library = static_library('routes', 'table.c', dependencies: chat)
routes = declare_dependency(link_with: routes_library, dependencies: chat)
