api_sources += files(
  'attack.c',
  'battle.c',
  'cost.c',
  'fields.c',
  'income.c',
  'nuke.c',
  'routes.c',
  'rulesets.c',
  'timers.c',
  'troops.c',
  'wording.c',
)
