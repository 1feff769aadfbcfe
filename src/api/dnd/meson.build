api_sources += files(
  'builds.c',
  'character.c',
  'classes.c',
  'compare.c',
  'dice.c',
  'dpr.c',
  'expression.c',
  'monsters.c',
  'reference.c',
  'routine.c',
  'setting.c',
  'weapons.c',
)
