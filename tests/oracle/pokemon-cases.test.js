// Asks the oracles again about every frozen Pokémon case that names one. CASES narrows the files,
// as a regular expression.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {test} from 'node:test';

import {hear} from './pokemon/hearing.js';
import {BRUTE_FORCE, LIBRARY, SIMULATOR} from './pokemon/judges.js';

const ORACLES = [LIBRARY, SIMULATOR, BRUTE_FORCE];
const OTHERS = ['outside reference', 'arithmetic', 'manual'];
const folder = new URL('../cases/', import.meta.url);

// Only a case that also names a source that cannot be asked may expect what no oracle gives.
function faultsOf(frozen) {
  const sources = [frozen.source].flat();
  const oracles = sources.filter(source => ORACLES.includes(source));
  const {heard, wrong, unjudged} = hear(frozen, oracles);
  const unbacked = oracles.length === sources.length ? unjudged : [];
  return [
    ...sources.filter(source => ![...ORACLES, ...OTHERS].includes(source))
      .map(source => `no such source as ${source}`),
    ...wrong,
    ...oracles.filter(source => !heard.has(source)).map(source => `${source} confirms nothing`),
    ...unbacked.map(pointer => `no oracle gives ${pointer}`),
  ].map(fault => `${frozen.name}: ${fault}`);
}

const files = readdirSync(folder)
  .filter(name => name.startsWith('pokemon-') && new RegExp(process.env.CASES ?? '').test(name));
assert.ok(files.length > 0);

for (const name of files) {
  test(`the values of ${name} are those of their sources`, () => {
    const lines = readFileSync(new URL(name, folder), 'utf8').trim().split('\n');
    assert.deepEqual(lines.flatMap(line => faultsOf(JSON.parse(line))), []);
  });
}

test('a wrong value, or one that no oracle gives, is found', () => {
  const request = {attacker: 'Chansey', defender: 'Mew', move: 'Seismic Toss'};
  const frozen = {name: 'toss', route: '/v1/pokemon/damage', request, source: LIBRARY};
  const counts = [{'/damage/max': 100}, {'/damage/max': 99}, {'/damage/max': 100, '/luck': 1}]
    .map(expect => faultsOf({...frozen, expect}).length);
  assert.deepEqual(counts, [0, 1, 1]);
});
