record_sources += files('maps.c', 'rulesets.c')
seed_inputs += files('../../../data/openfront-maps.jsonl', '../../../data/openfront-rulesets.jsonl')
