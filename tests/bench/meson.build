subdir('pokemon')
subdir('dnd')
subdir('server')
