# Each entry is one test program: {'openfront-name': files('test_name.c')}.
unit_tests += {
  'openfront-conquest': files('test_conquest.c', 'samples.c'),
  'openfront-extremes': files('test_extremes.c', 'samples.c'),
  'openfront-properties': files('test_properties.c', 'samples.c'),
  'openfront-replies': files('test_replies.c'),
  'openfront-rulesets': files('test_rulesets.c'),
  'openfront-work': files('test_work.c'),
}
