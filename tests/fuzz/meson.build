executable(
  'fuzz',
  'fuzz.c',
  dependencies: [api, dependency('libsodium')],
  link_args: '-fsanitize=fuzzer',
)
