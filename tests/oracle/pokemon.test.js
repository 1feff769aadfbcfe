// The service beside @smogon/calc and @pkmn/sim. For a longer run on another seed:
//     SEED=7 COUNT=200000 node --test --test-name-pattern=random tests/oracle/pokemon.test.js
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';

import {chances, corrected, random, sweep} from './pokemon/cases.js';
import {startServer} from './server.js';

const BATCH_SIZE = 250;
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

async function mismatchesIn(batch) {
  const requests = batch.map(({route, request}) => ({route, request}));
  const response = await fetch(`${server.url}/v1/batch`, {
    method: 'POST',
    // A batch can take longer to make than the server keeps an idle connection.
    headers: {connection: 'close'},
    body: JSON.stringify({requests}),
  });
  const {results} = await response.json();
  return batch.flatMap(({name, request, expect}, index) => {
    const {body} = results[index];
    const at = pointer =>
      pointer
        .split('/')
        .slice(1)
        .reduce((value, key) => value?.[key], body);
    const wrong = Object.keys(expect).find(pointer => !matches(at(pointer), expect[pointer]));
    return wrong
      ? [JSON.stringify({name, wrong, want: expect[wrong], got: at(wrong) ?? body.detail, request})]
      : [];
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

test('accuracy and crit chance agree with the simulator', context =>
  agree(context, chances({seed, count: count(450)})));
