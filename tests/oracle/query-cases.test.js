// Asks the oracles about the figures of the frozen typed lines, each for the request that it is
// read as. What a line should be read as is the manual's to say.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {after, before, test} from 'node:test';

import * as dnd from './dnd-answers.js';
import {review} from './frozen-figures.js';
import {answer} from './openfront-answers.js';
import {hear} from './pokemon/hearing.js';
import {BRUTE_FORCE, LIBRARY, SIMULATOR} from './pokemon/judges.js';
import {startServer} from './server.js';

const folder = new URL('../cases/', import.meta.url);
const MODELS = {dnd: (name, request) => dnd[name](request), openfront: answer};

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

function figuresOf({expect}) {
  const figures = Object.entries(expect).filter(([pointer]) => pointer.startsWith('/result/'));
  return Object.fromEntries(figures.map(([pointer, want]) => [pointer.slice(7), want]));
}

async function faultsOf(frozen, oracles) {
  const body = JSON.stringify(frozen.request);
  const response = await fetch(`${server.url}/v1/query`, {method: 'POST', body});
  const {route, request} = await response.json();
  const read = {...frozen, route, request, expect: figuresOf(frozen)};
  const [game, name] = route.split('/').slice(2);
  if (game === 'pokemon') {
    const {heard, wrong} = hear(read, oracles);
    return [...wrong, ...oracles.filter(oracle => !heard.has(oracle))];
  }
  const {confirmed, wrong} = review(read, MODELS[game](name, request));
  return confirmed.length > 0 ? wrong : ['the model confirms nothing'];
}

test('the figures of typed lines are those of their sources', async context => {
  const cases = readdirSync(folder).filter(name => name.startsWith('query-'))
    .flatMap(name => readFileSync(new URL(name, folder), 'utf8').trim().split('\n'))
    .map(line => JSON.parse(line));
  let count = 0;
  for (const frozen of cases) {
    const oracles = [LIBRARY, SIMULATOR, BRUTE_FORCE].filter(name => frozen.source.includes(name));
    if (oracles.length > 0) {
      assert.deepEqual(await faultsOf(frozen, oracles), [], frozen.name);
      count++;
    }
  }
  assert.ok(count > 0, 'no case names an oracle');
  context.diagnostic(`${count} cases confirmed`);
});
