api_sources += [files('page.c', 'routes.c'), web_sources]
