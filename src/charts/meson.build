charts_sources = files(
  'axes.c',
  'canvas.c',
  'chart.c',
  'dnd.c',
  'grid.c',
  'metagame.c',
  'openfront.c',
  'pokemon.c',
)

# The font is built in, so that a chart is the same everywhere and needs no fontconfig.
chart_font = ''
foreach folder : ['truetype/dejavu', 'dejavu-sans-fonts', 'dejavu', 'TTF']
  candidate = '/usr/share/fonts' / folder / 'DejaVuSans.ttf'
  if chart_font == '' and import('fs').is_file(candidate)
    chart_font = candidate
  endif
endforeach
if chart_font == ''
  error('DejaVuSans.ttf is not under /usr/share/fonts; on Debian, install fonts-dejavu-core.')
endif
charts_sources += custom_target(
  input: chart_font,
  output: 'chart_fonts.c',
  command: [embed, '@OUTPUT@', 'chart_fonts', '@INPUT@'],
)
drawing = [
  dependency('cairo-ft', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
  threads,
]

charts_library = static_library('charts', charts_sources, dependencies: [api, drawing])
charts = declare_dependency(link_with: charts_library, dependencies: api)
