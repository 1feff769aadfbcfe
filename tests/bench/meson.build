subdir('pokemon')
subdir('dnd')
