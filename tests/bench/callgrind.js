// Counts instructions with callgrind. Unlike times, the counts are the same in every run.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, readFileSync, readdirSync} from 'node:fs';
import {join} from 'node:path';

import {folder, reckoner} from './measure.js';

export const DISPATCH = 'api_try';
export const PARSER = 'json_loadb';

// Runs `reckoner call --lines`, which fails if a line is refused, and gives the profiles in order.
export function profileLines(callArguments, ...options) {
  const profiles = mkdtempSync(join(folder, 'profiles-'));
  const tool = ['-q', '--tool=callgrind', `--callgrind-out-file=${join(profiles, 'out')}`];
  const plain = ['--compress-strings=no', '--compress-pos=no', `--toggle-collect=${DISPATCH}`];
  const program = [reckoner, 'call', '--lines', '--threads=1', ...callArguments];
  const stdio = ['ignore', 'ignore', 'inherit'];
  execFileSync('valgrind', [...tool, ...plain, ...options, ...program], {stdio});
  const number = name => Number(name.split('.')[1] ?? Infinity);
  return readdirSync(profiles)
    .sort((a, b) => number(a) - number(b))
    .map(name => readFileSync(join(profiles, name), 'utf8'));
}

export function totalOf(profile) {
  const total = Number(/^totals: (\d+)/m.exec(profile)[1]);
  assert(total > 0, `nothing was counted: is ${DISPATCH} inlined?`);
  return total;
}

// Yields what each line of source took by itself, with the file and the function that it is in.
export function* costsOf(profile) {
  const place = {};
  let isOfCall = false;
  for (const line of profile.split('\n')) {
    const [, key, value] = /^(\w+)=(.*)/.exec(line) ?? [];
    if (['fl', 'fi', 'fe'].includes(key)) {
      place.file = value;
    } else if (key === 'fn' || key === 'ob') {
      place[key] = value;
    } else if (/^\d+ \d+$/.test(line) && !isOfCall) {
      yield {...place, count: Number(line.split(' ')[1])};
    }
    isOfCall = key === 'calls';
  }
}
