http_library = static_library(
  'http',
  files(
    'access_log.c',
    'address.c',
    'clients.c',
    'cors.c',
    'exchange.c',
    'log.c',
    'metrics.c',
    'outlet.c',
    'reply.c',
    'respond.c',
    'room.c',
    'server.c',
    'workers.c',
  ),
  dependencies: [api, microhttpd, threads],
)
http = declare_dependency(link_with: http_library, dependencies: [api, threads])
