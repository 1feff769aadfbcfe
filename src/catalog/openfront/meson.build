catalog_sources += files('load.c')

# In pairs: the SQL that stores a kind of record, and the built-in records of that kind.
seed_inputs += files('store/rulesets.sql', '../../../data/openfront-rulesets.jsonl')
