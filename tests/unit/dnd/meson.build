# Each entry is one test program: {'dnd-name': files('test_name.c')}.
unit_tests += {}
