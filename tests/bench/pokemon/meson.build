executable('bench-pokemon-damage', 'damage.c', include_directories: test_headers, dependencies: api)
