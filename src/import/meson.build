import_sources = files(
  'admit.c',
  'build.c',
  'check.c',
  'drafts.c',
  'entries.c',
  'extends.c',
  'files.c',
  'foreign.c',
  'kinds.c',
  'lists.c',
  'messages.c',
  'spelling.c',
  'stat_block.c',
)

import_library = static_library('import', import_sources, dependencies: [api])
import_layer = declare_dependency(link_with: import_library, dependencies: [api])
