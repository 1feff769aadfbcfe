// How the page is built into the program.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';

const cwd = new URL('../..', import.meta.url);

test('Chart.js is taken from where the option says, under any name', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'reckoner-'));
  context.after(() => rmSync(folder, {recursive: true}));
  const [build, file] = ['build', 'chart.umd.js'].map((name) => join(folder, name));
  const run = (command, ...args) => spawnSync(command, args, {cwd, encoding: 'utf8'});
  const setUp = () => run('meson', 'setup', build, '-Dtests=disabled', `-Dchartjs=${file}`);
  assert.match(setUp().stdout, /Chart.js is not at .*chart.umd.js. Install/);
  writeFileSync(file, '7 bytes');
  assert.equal(setUp().status, 0);
  assert.equal(run('ninja', '-C', build, 'src/web/web_assets.c').status, 0);
  const embedded = readFileSync(join(build, 'src/web/web_assets.c'), 'utf8');
  assert.match(embedded, /"chart.min.js", \w+, 7}/);
});
