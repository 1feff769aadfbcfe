executable(
  'fuzz',
  'fuzz.c',
  dependencies: [routes, import_layer, dependency('libsodium')],
  link_args: '-fsanitize=fuzzer',
)
