dnd_sources = files(
  'chain.c',
  'character/damage_features.c',
  'character/grip_features.c',
  'character/names.c',
  'character/plan.c',
  'character/remarks.c',
  'character/roll_features.c',
  'character/routine.c',
  'character/sheet.c',
  'character/translate.c',
  'character/turn_features.c',
  'character/unmodelled_features.c',
  'compare.c',
  'd20.c',
  'dice_parse.c',
  'dice_roll.c',
  'dice_term.c',
  'fight.c',
  'fight_notes.c',
  'model.c',
  'monster.c',
  'rounds.c',
  'typed_damage.c',
  'vocabulary.c',
)

dnd_library = static_library('dnd', dnd_sources, dependencies: base)
dnd = declare_dependency(link_with: dnd_library, dependencies: base)
