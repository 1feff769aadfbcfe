cli_sources = files(
  'call.c',
  'context.c',
  'data.c',
  'health.c',
  'help.c',
  'line_reader.c',
  'lines.c',
  'main.c',
  'options.c',
  'query.c',
  'serve.c',
  'sources.c',
)
