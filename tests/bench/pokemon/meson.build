executable('bench-pokemon-damage', 'damage.c', dependencies: api)
