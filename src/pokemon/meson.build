pokemon_sources = files()

pokemon_library = static_library('pokemon', pokemon_sources, dependencies: base)
pokemon = declare_dependency(link_with: pokemon_library, dependencies: base)
