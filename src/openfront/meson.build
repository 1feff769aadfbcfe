openfront_sources = files(
  'attack.c',
  'battle.c',
  'cost.c',
  'flight.c',
  'income.c',
  'names.c',
  'nuke.c',
  'ruleset.c',
  'series.c',
  'timers.c',
  'troops.c',
)

openfront_library = static_library('openfront', openfront_sources, dependencies: base)
openfront = declare_dependency(link_with: openfront_library, dependencies: base)
