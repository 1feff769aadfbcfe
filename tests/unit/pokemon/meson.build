unit_tests += {
  'pokemon-core': files('test_core.c'),
  'pokemon-formats': files('test_formats.c'),
  'pokemon-replies': files('test_replies.c'),
  'pokemon-rules': files('test_rules.c'),
  'pokemon-shortcuts': files('test_shortcuts.c'),
}
