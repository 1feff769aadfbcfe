// One damage calculation beside @smogon/calc's, on the same random requests of all generations.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';

import calc from '@smogon/calc';

import {random} from '../../oracle/pokemon/cases.js';
import {build} from '../../oracle/pokemon/contract.js';
import {build as buildFolder, writeLines} from '../measure.js';

const PASSES = 20;
const program = join(buildFolder, 'tests/bench/pokemon/bench-pokemon');
const cases = [...random({seed: 1, count: 2000})];

function runLibrary() {
  let total = 0;
  for (const {request} of cases) {
    const {g, attacker, defender, move, field} = build(request);
    total += calc.calculate(g, attacker, defender, move, field).range()[1];
  }
  return total;
}

// The library's best pass counts, so that compiling it does not; ours is the mean of all passes.
function timeLibrary() {
  const passes = Array.from({length: PASSES}, () => {
    const start = process.cpuUsage();
    runLibrary();
    const {user, system} = process.cpuUsage(start);
    return (1000 * (user + system)) / cases.length;
  });
  return Math.min(...passes);
}

const ours = JSON.parse(execFileSync(program, [writeLines('cases', cases)], {encoding: 'utf8'}));
assert.equal(ours.total, runLibrary(), 'both must do the same work');

const theirs = timeLibrary();
console.log(`CPU time a calculation, over ${ours.cases} requests:`);
console.log(`  Reckoner      ${(ours.nanoseconds / 1000).toFixed(2)} µs`);
console.log(`  @smogon/calc  ${(theirs / 1000).toFixed(2)} µs`);
console.log(`  ratio         ${(theirs / ours.nanoseconds).toFixed(1)}`);
