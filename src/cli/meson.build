cli_sources = files('call.c', 'health.c', 'help.c', 'main.c', 'options.c', 'serve.c')
