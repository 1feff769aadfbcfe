api_sources += files('routes.c')
