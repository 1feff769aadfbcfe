openfront_sources = files(
  'attack.c',
  'battle.c',
  'campaign.c',
  'conquest.c',
  'cost.c',
  'economy.c',
  'flight.c',
  'income.c',
  'names.c',
  'nuke.c',
  'ruleset.c',
  'screen.c',
  'series.c',
  'sketch.c',
  'timers.c',
  'troops.c',
)

openfront_library = static_library('openfront', openfront_sources, dependencies: base)
openfront = declare_dependency(link_with: openfront_library, dependencies: base)
