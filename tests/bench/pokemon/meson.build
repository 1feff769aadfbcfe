executable('bench-pokemon', 'damage.c', include_directories: test_headers, dependencies: api)
