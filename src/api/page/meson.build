api_sources += [files('page.c'), web_sources]
