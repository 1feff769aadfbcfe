project(
  'reckoner',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=debugoptimized', 'warning_level=3'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  '-DRECKONER_VERSION="@0@"'.format(meson.project_version()),
  # A fused multiply-add would make the last digits depend on the processor.
  '-ffp-contract=off',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wvla',
  '-Wwrite-strings',
  # Rows of rule tables leave their last columns out.
  '-Wno-missing-field-initializers',
  language: 'c',
)
# On x86, GCC clears and copies small structs with `rep stos` and `rep movs`, which start slowly.
add_project_arguments(
  compiler.get_supported_arguments('-mstringop-strategy=libcall', '-fno-plt'),
  language: 'c',
)
# musl gives a thread only 128 KiB of stack, unless the program asks for more here.
add_project_link_arguments('-Wl,-z,stack-size=2097152', language: 'c')

headers = include_directories('include', 'src')
libm = compiler.find_library('m')
threads = dependency('threads')
utf8proc = dependency('libutf8proc')
jansson = dependency('jansson', version: '>=2.14')
sqlite = dependency('sqlite3', version: '>=3.38')
microhttpd = dependency('libmicrohttpd', version: '>=0.9.75')

embed = find_program('tools/embed')

subdir('migrations')
subdir('src/base')
subdir('src/pokemon')
subdir('src/dnd')
subdir('src/openfront')
subdir('src/schema')
subdir('src/catalog')
subdir('src/web')
subdir('src/api')
subdir('src/charts')
subdir('src/query')
subdir('src/chat')
subdir('src/mcp')
subdir('src/routes')
subdir('src/import')
subdir('src/http')
subdir('src/cli')

reckoner = executable(
  'reckoner',
  cli_sources,
  dependencies: [http, routes, import_layer],
  install: true,
)
install_man('docs/reckoner.1')
install_data('LICENSE', 'NOTICE', install_dir: get_option('datadir') / 'doc/reckoner')

check = dependency('check', required: get_option('tests'))
if check.found()
  subdir('tests')
endif
