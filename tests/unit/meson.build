unit_tests = {
  'base': files('test_base.c'),
  'case-runner': files('test_case_runner.c'),
  'cases': files('test_cases.c'),
  'layout': files('test_layout.c'),
  'schema': files('test_schema.c'),
  'shortage': files('test_shortage.c'),
  'sources': files('test_sources.c'),
  'tables': files('test_tables.c'),
}
subdir('pokemon')
subdir('dnd')
subdir('openfront')
subdir('query')

source_root = '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())
support = declare_dependency(
  link_whole: static_library(
    'support',
    files('ask.c', 'case_file.c', 'main.c'),
    c_args: source_root,
    dependencies: [routes, check],
  ),
  include_directories: '.',
  compile_args: source_root,
  dependencies: [routes, check],
)
foreach name, sources : unit_tests
  test(name, executable('test-' + name, sources, dependencies: support), suite: 'unit', timeout: 240)
endforeach
