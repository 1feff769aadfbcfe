unit_tests += {'query': files('test_query.c'), 'terms': files('test_terms.c')}
