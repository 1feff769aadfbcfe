executable('bench-dnd', 'bench.c', dependencies: routes)
