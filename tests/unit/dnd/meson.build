# Each entry is one test program: {'dnd-name': files('test_name.c')}.
unit_tests += {
  'dnd-distribution': files('test_distribution.c'),
  'dnd-encounter': files('test_encounter.c'),
  'dnd-features': files('test_features.c'),
  'dnd-homebrew': files('test_homebrew.c'),
  'dnd-names': files('test_names.c'),
  'dnd-properties': files('test_properties.c'),
  'dnd-records': files('test_records.c'),
  'dnd-work': files('test_work.c'),
}
