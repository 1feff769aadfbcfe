api_sources += files(
  'attack.c',
  'battle.c',
  'cost.c',
  'fields.c',
  'income.c',
  'nuke.c',
  'rulesets.c',
  'timers.c',
  'troops.c',
  'wording.c',
)
