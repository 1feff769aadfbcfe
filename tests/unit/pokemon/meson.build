# Each entry is one test program: {'pokemon-name': files('test_name.c')}.
unit_tests += {}
