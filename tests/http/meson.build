# Meson's own Python is the system's, which sees the Debian packages that the tests import.
python = import('python').find_installation()

foreach name : [
  'backup',
  'chat',
  'cli',
  'data',
  'docs',
  'foreign',
  'stat_blocks',
  'formats',
  'importing',
  'layers',
  'lifecycle',
  'limits',
  'lines',
  'mcp',
  'mcp_tools',
  'names',
  'openapi',
  'protocol',
  'reloading',
  'stalls',
]
  test(
    'http-' + name,
    python,
    args: ['-B', '-m', 'unittest', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: {'RECKONER': reckoner.full_path()},
    depends: reckoner,
    timeout: 240,
  )
endforeach
