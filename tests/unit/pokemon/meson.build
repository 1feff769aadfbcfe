unit_tests += {
  'pokemon-bars': files('test_bars.c'),
  'pokemon-conditions': files('test_conditions.c'),
  'pokemon-core': files('test_core.c'),
  'pokemon-formats': files('test_formats.c'),
  'pokemon-metagame': files('test_metagame.c'),
  'pokemon-ranking': files('test_ranking.c'),
  'pokemon-replays': files('test_replays.c'),
  'pokemon-replies': files('test_replies.c'),
  'pokemon-rules': files('test_rules.c'),
  'pokemon-sets': files('test_sets.c'),
  'pokemon-shortcuts': files('test_shortcuts.c'),
  'pokemon-vocabulary': files('test_vocabulary.c'),
}
