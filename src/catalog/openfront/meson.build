record_sources += files('rulesets.c')
seed_inputs += files('../../../data/openfront-rulesets.jsonl')
