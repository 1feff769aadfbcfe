base_library = static_library(
  'base',
  files(
    'arena.c',
    'choice.c',
    'distribution.c',
    'fold.c',
    'hash.c',
    'names.c',
    'notes.c',
    'number.c',
    'steps.c',
    'suggest.c',
    'text.c',
  ),
  include_directories: headers,
  dependencies: [libm, utf8proc],
)
base = declare_dependency(link_with: base_library, include_directories: headers, dependencies: libm)
