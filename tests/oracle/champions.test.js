// Champions beside its own simulator: the data, and seeded attacks played as battles.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {abilityOf, dex, names} from './pokemon/contract.js';
import {drawRequest, randomSource} from './pokemon/draw.js';
import {consultLibrary} from './pokemon/library.js';
import {simulate, simulateChances} from './pokemon/simulator.js';
import {Skip, simulatorDex} from './pokemon/staging.js';
import {startServer} from './server.js';

const server = await startServer();
after(server.stop);
const mod = simulatorDex(0);
const isAllowed = record => record.exists && !record.isNonstandard;

async function ask(route, request) {
  const options = request && {method: 'POST', body: JSON.stringify(request)};
  const response = await fetch(`${server.url}/v1/pokemon/${route}`, options);
  const reply = await response.json();
  assert.equal(response.status, 200, reply.detail);
  return reply;
}

test('every learnset is the simulator\'s', async () => {
  const species = names(dex(0).species).filter(name => isAllowed(mod.species.get(name)));
  assert.ok(species.length > 200);
  for (const name of species) {
    const {learnset} = await ask(`species/${encodeURIComponent(name)}?gen=champions`);
    const pool = [...mod.species.getMovePool(mod.toID(name))].map(id => mod.moves.get(id));
    assert.deepEqual(learnset.sort(), names(pool.filter(isAllowed)).sort(), name);
  }
});

test('every move that the simulator allows is there, with its type and accuracy', async () => {
  const {items} = await ask('moves?gen=champions&limit=2000');
  const ours = new Map(items.map(({name, type, accuracy}) => [name, [type, accuracy ?? true]]));
  for (const {name, type, accuracy} of mod.moves.all().filter(isAllowed)) {
    assert.deepEqual(ours.get(name), [type, accuracy], name);
  }
});

// Gives what the simulator says of a request, or undefined where it is no judge.
function play(request) {
  const holdings = [request.attacker, request.defender].flatMap(({ability, item}) =>
    [ability && mod.abilities.get(ability), item && mod.items.get(item)]);
  if (holdings.some(record => record && !record.exists) || consultLibrary(request).unjudged) {
    return undefined;
  }
  // The simulator draws for a critical hit before it asks these.
  if (/^(Battle|Shell) Armor/.test(abilityOf(0, request.defender))) {
    return undefined;
  }
  try {
    const {accuracy, critChance} = simulateChances(request);
    const {rolls} = simulate(request);
    return {rolls, accuracy, ...(!request.move.isCrit && {critChance})};
  } catch (error) {
    assert.ok(error instanceof Skip, error);
    return undefined;
  }
}

test('rolls, accuracy and crit chance are those of its battles', async () => {
  const source = randomSource(Number(process.env.SEED ?? 1));
  const wrong = [];
  for (let count = 0; count < Number(process.env.COUNT ?? 150);) {
    const request = drawRequest(0, source);
    const expected = play(request);
    if (expected) {
      const {damage: {rolls}, move: {accuracy, critChance}} = await ask('damage', request);
      const round = value => JSON.stringify(value, (_, part) => Number(part.toFixed?.(9)) || part);
      const ours = {rolls, accuracy, ...(!request.move.isCrit && {critChance})};
      const [got, want] = [ours, expected].map(round);
      wrong.push(...(got === want ? [] : [`${JSON.stringify(request)}: ${got}, not ${want}`]));
      count++;
    }
  }
  assert.equal(wrong.join('\n'), '');
});
