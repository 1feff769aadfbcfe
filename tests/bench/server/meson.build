executable('bench-server', 'floor.c', dependencies: [microhttpd, schema])
