// Times the calculation beside @yipe/dice, and twenty rounds beside two.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';

import {DiceQuery, PMF, onAnyHit, onCritOnly, parse, setCachingEnabled} from '@yipe/dice';

import {build} from '../measure.js';

const program = `${build}/tests/bench/dnd/bench-dnd`;

const requests = new Map(
  readFileSync(new URL('../../cases/dnd-routines.jsonl', import.meta.url), 'utf8')
    .trim().split('\n').map((line) => JSON.parse(line)).map((each) => [each.name, each.request]));

const ours = (request) => JSON.parse(execFileSync(program, [JSON.stringify(request)]));

// The peer has no riders with limited uses, so neither side gets them.
const withoutUses = (request) =>
  ({...request, riders: (request.riders ?? []).filter((rider) => rider.uses === undefined)});

// Each gives the distribution as the peer's README does, parsing each distinct attack once.
const peer = {
  'smallest': () => {
    const attack = parse('(d20 + 7 AC 15) * (2d6 + 5) crit (4d6 + 5)');
    return new DiceQuery([attack, attack]);
  },
  'workload-rogue-paladin-11': () => {
    const main = parse('(d20 > d20 + 9 AC 17) * (2d6 + 5) crit (4d6 + 5)');
    const offHand = parse('(d20 > d20 + 9 AC 17) * (2d6) crit (4d6)');
    const attacks = [main, main, offHand];
    const [hit, crit] = new DiceQuery(attacks).firstSuccessSplit(onAnyHit, onCritOnly);
    const sneakAttack = PMF.exclusive([[parse('3d6'), hit], [parse('6d6'), crit]]);
    return new DiceQuery([...attacks, sneakAttack]);
  },
  'workload-fighter-20': () => {
    const die = '(d6 reroll d2)';
    const attack = parse(`(d20 > d20 + 11 AC 19) * (2${die} + 5) crit (4${die} + 5)`);
    return new DiceQuery(Array(9).fill(attack));
  },
};

function peerMean(build) {
  PMF.clearCache();
  return build().combined.mean();
}

// The CPU time of one run in the quickest of nine batches, as bench.c measures it.
function microseconds(run) {
  let best = Infinity;
  let runs = 200;
  for (let batch = 0; batch < 9; batch++) {
    const start = process.cpuUsage();
    for (let count = 0; count < runs; count++) {
      run();
    }
    const {user, system} = process.cpuUsage(start);
    best = Math.min(best, (user + system) / runs);
    runs = Math.ceil(200000 / best);
  }
  return best;
}

const rounded = (value) => Number(value.toPrecision(3));

function scale(request) {
  const [two, twenty] = [2, 20].map((rounds) => ours({...request, rounds}));
  return {
    '2 rounds µs': rounded(two.calculation),
    '20 rounds µs': rounded(twenty.calculation),
    'ratio': rounded(twenty.calculation / two.calculation),
    'ns a work unit': rounded(1000 * twenty.calculation / twenty.units),
  };
}

setCachingEnabled(false);
const beside = {};
const scaling = {};
for (const [name, build] of Object.entries(peer)) {
  const request = requests.get(name);
  const own = ours(withoutUses(request));
  const theirMean = peerMean(build);
  assert.ok(Math.abs(own.dpr - theirMean) < 1e-6, `${name}: ${own.dpr}, not ${theirMean}`);
  const theirs = microseconds(() => peerMean(build));
  beside[name] = {
    '@yipe/dice µs': rounded(theirs),
    'calculation µs': rounded(own.calculation),
    'times faster': rounded(theirs / own.calculation),
    'with JSON µs': rounded(own.request),
  };
  scaling[name] = scale(request);
  if (request.riders) {
    scaling[`${name}, no uses`] = scale(withoutUses(request));
  }
}
// One big roll a round, with Vex to tie each round to the last, scales the worst.
scaling['rogue-20-vex'] = scale({
  attacks: [{toHit: 11, damage: '1d8+5', vex: true}], riders: [{damage: '10d6', perTurn: 1}],
});
console.table(beside);
console.table(scaling);
