test_headers = include_directories('.')
subdir('unit')
subdir('http')
subdir('bench')
if get_option('fuzz')
  subdir('fuzz')
endif
