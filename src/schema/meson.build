schema_library = static_library(
  'schema',
  files(
    'decode_object.c',
    'decode_value.c',
    'decoder.c',
    'describe.c',
    'encode_object.c',
    'encoder.c',
    'parse.c',
    'problem.c',
    'slots.c',
    'yaml.c',
  ),
  dependencies: [base, jansson, utf8proc],
)
schema = declare_dependency(link_with: schema_library, dependencies: [base, jansson])
