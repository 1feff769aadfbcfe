// The service beside @smogon/calc and @pkmn/sim. For a longer run on another seed:
//     SEED=7 COUNT=200000 node --test --test-name-pattern=random tests/oracle/pokemon.test.js
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';

import {chances, corrected, knockouts, random, recoils, sweep} from './pokemon/cases.js';
import {drawRequest, randomSource} from './pokemon/draw.js';
import {startServer} from './server.js';

const BATCH_SIZE = 250;
const ODDS_BATCH_SIZE = 50;
const TURNS = 16;
const seed = Number(process.env.SEED ?? 1);
const count = fallback => Number(process.env.COUNT ?? fallback);

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

// A reply's objects may have more keys than are expected.
function matches(got, want) {
  if (typeof want === 'number') {
    return typeof got === 'number' && Math.abs(got - want) <= 1e-11;
  }
  if (want === null || typeof want !== 'object') {
    return got === want;
  }
  return (
    Boolean(got) &&
    got.length === want.length &&
    Object.keys(want).every(key => matches(got[key], want[key]))
  );
}

async function ask(batch) {
  const requests = batch.map(({route, request}) => ({route, request}));
  const response = await fetch(`${server.url}/v1/batch`, {
    method: 'POST',
    // A batch can take longer to make than the server keeps an idle connection.
    headers: {connection: 'close'},
    body: JSON.stringify({requests}),
  });
  return (await response.json()).results;
}

async function mismatchesIn(batch) {
  const results = await ask(batch);
  return batch.flatMap(({name, request, expect, starts = {}}, index) => {
    const {body} = results[index];
    const at = pointer =>
      pointer
        .split('/')
        .slice(1)
        .reduce((value, key) => value?.[key], body);
    const wrong =
      Object.keys(expect).find(pointer => !matches(at(pointer), expect[pointer])) ??
      Object.keys(starts).find(pointer => !at(pointer)?.startsWith(starts[pointer]));
    const want = expect[wrong] ?? starts[wrong];
    const got = wrong && (at(wrong) ?? body.detail);
    return wrong ? [JSON.stringify({name, wrong, want, got, request})] : [];
  });
}

async function agree(context, cases) {
  const mismatches = [];
  const batch = [];
  let total = 0;
  for (const each of cases) {
    total++;
    if (batch.push(each) === BATCH_SIZE) {
      mismatches.push(...(await mismatchesIn(batch.splice(0))));
    }
  }
  if (batch.length > 0) {
    mismatches.push(...(await mismatchesIn(batch)));
  }
  context.diagnostic(`${total} cases, ${mismatches.length} mismatches`);
  assert.ok(total > 0 && mismatches.length === 0, mismatches.slice(0, 40).join('\n'));
}

test('random requests agree with the library', context =>
  agree(context, random({seed, count: count(5000)})));

test('a sweep of every ability, item and move agrees', context => agree(context, sweep({seed})));

test('corrected faults agree with the simulator', context =>
  agree(context, corrected({seed, count: count(50)})));

test('KOs across turns that differ agree with the simulator', context =>
  agree(context, knockouts({seed, count: count(100)})));

// The same fight for /odds, which has turns in place of `timesUsed`.
function asOdds(request) {
  const {timesUsed = 1, ...move} = request.move.name ? request.move : {name: request.move};
  const turns = timesUsed > 1 ? timesUsed : TURNS;
  const fight = {...request, move, turns, accuracy: false, crits: false};
  return {route: '/v1/pokemon/odds', request: fight};
}

function knockoutBy(byTurn) {
  const index =
    byTurn.length < TURNS ? byTurn.length - 1 : byTurn.findIndex(turn => turn.koChance > 0);
  return {hits: index + 1, chance: byTurn[index]?.koChance ?? 0};
}

test('the KO of a random request is that of /odds', async context => {
  const source = randomSource(seed);
  const cases = [];
  while (cases.length < count(3000)) {
    const requests = Array.from({length: ODDS_BATCH_SIZE}, (_, index) =>
      drawRequest(index % 10, source));
    const [odds, damage] = await Promise.all([
      ask(requests.map(asOdds)),
      ask(requests.map(request => ({route: '/v1/pokemon/damage', request}))),
    ]);
    requests.forEach((request, index) => {
      const {move, damage: {max}} = damage[index].body;
      // Only `ko` takes gen 1's Slash as critical, and it is empty for a move that does nothing.
      const isCritical = request.gen === 1 && move.critChance > 0.5;
      if (odds[index].status === 200 && max > 0 && !isCritical) {
        const expect = {'/ko': knockoutBy(odds[index].body.byTurn)};
        cases.push({name: `odds-${cases.length}`, route: '/v1/pokemon/damage', request, expect});
      }
    });
  }
  await agree(context, cases);
});

test('recoil and recovery agree with the simulator', context =>
  agree(context, recoils({seed, count: count(300)})));

test('accuracy and crit chance agree with the simulator', context =>
  agree(context, chances({seed, count: count(450)})));
