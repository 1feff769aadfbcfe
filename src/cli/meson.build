cli_sources = files(
  'call.c',
  'data.c',
  'health.c',
  'help.c',
  'main.c',
  'options.c',
  'serve.c',
  'sources.c',
)
