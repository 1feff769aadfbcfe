cli_sources = files(
  'call.c',
  'data.c',
  'health.c',
  'help.c',
  'line_reader.c',
  'lines.c',
  'main.c',
  'options.c',
  'serve.c',
  'sources.c',
)
