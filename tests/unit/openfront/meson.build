# Each entry is one test program: {'openfront-name': files('test_name.c')}.
unit_tests += {}
