unit_tests += {'query': files('test_query.c')}
