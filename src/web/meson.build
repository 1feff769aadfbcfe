# Each is served under /assets/, at its path from this folder.
web_assets = files(
  'address.js',
  'api.js',
  'app.js',
  'aside.js',
  'charts.js',
  'clipboard.js',
  'combobox.js',
  'controls.js',
  'dnd/attacks.js',
  'dnd/character-form.js',
  'dnd/character.js',
  'dnd/compare.js',
  'dnd/defences.js',
  'dnd/dice.js',
  'dnd/features.js',
  'dnd/reference.js',
  'dnd/target.js',
  'dnd/views.js',
  'docs-schema.js',
  'docs-trial.js',
  'docs.css',
  'docs.js',
  'dom.js',
  'faults.js',
  'forms.css',
  'games.css',
  'games.js',
  'gestures.js',
  'icon.svg',
  'leftovers.js',
  'numbers.js',
  'openfront/battle.js',
  'openfront/common.js',
  'openfront/economy.js',
  'openfront/growth.js',
  'openfront/map.js',
  'openfront/nuke.js',
  'picker.js',
  'pokemon/belongings.js',
  'pokemon/damage-view.js',
  'pokemon/damage.js',
  'pokemon/field.js',
  'pokemon/generations.js',
  'pokemon/infer.js',
  'pokemon/matrix.js',
  'pokemon/names.js',
  'pokemon/paste.js',
  'pokemon/set.js',
  'pokemon/solve.js',
  'pokemon/views.js',
  'query-line.js',
  'results.css',
  'state.js',
  'storage.js',
  'store.js',
  'theme.css',
  'timeline.js',
  'undo.js',
  'values.js',
  'views.js',
  'workbench.js',
)

# The page asks for this name, whatever the system calls the file.
chartjs = meson.project_source_root() / get_option('chartjs')
if not import('fs').is_file(chartjs)
  error('Chart.js is not at', chartjs + '. Install libjs-chart.js, or set -Dchartjs=FILE.')
endif
web_assets += import('fs').copyfile(chartjs, 'chart.min.js')

web_sources = []
foreach name, inputs : {'web_documents': files('docs.html', 'index.html'), 'web_assets': web_assets}
  command = [embed, '--under', 'src/web/', '@OUTPUT@', name, '@INPUT@']
  web_sources += custom_target(input: inputs, output: name + '.c', command: command)
endforeach
