executable('bench-floor', 'floor.c', dependencies: [microhttpd, schema])
