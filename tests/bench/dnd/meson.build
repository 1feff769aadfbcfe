executable('bench-dnd', 'bench.c', dependencies: api)
