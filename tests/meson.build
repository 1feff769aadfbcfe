subdir('unit')
subdir('http')
subdir('bench')
