import_sources = files(
  'admit.c',
  'build.c',
  'chaos.c',
  'check.c',
  'drafts.c',
  'entries.c',
  'extends.c',
  'files.c',
  'foreign.c',
  'kinds.c',
  'lists.c',
  'messages.c',
  'moveset.c',
  'pastes.c',
  'pruning.c',
  'spelling.c',
  'stat_block.c',
  'statistics.c',
)

import_library = static_library('import', import_sources, dependencies: [api])
import_layer = declare_dependency(link_with: import_library, dependencies: [api])
