dnd_sources = files()

dnd_library = static_library('dnd', dnd_sources, dependencies: base)
dnd = declare_dependency(link_with: dnd_library, dependencies: base)
