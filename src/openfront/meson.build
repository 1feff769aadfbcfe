openfront_sources = files()

openfront_library = static_library('openfront', openfront_sources, dependencies: base)
openfront = declare_dependency(link_with: openfront_library, dependencies: base)
