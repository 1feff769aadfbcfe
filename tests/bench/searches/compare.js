// /solve, /infer and /matrix beside the same searches over @smogon/calc, and what they do to light
// requests meanwhile. Ours is the server's CPU time for the whole request, HTTP and JSON included.
import assert from 'node:assert/strict';

import {TEAM, infer, matrix} from '../../oracle/inference-model.js';
import {random} from '../../oracle/pokemon/cases.js';
import {dex} from '../../oracle/pokemon/contract.js';
import {cpuOf, interleave, load, report, serve, start, timeCpu, writeLines} from '../measure.js';
import * as solve from './solve.js';

const pick = (object, keys) => Object.fromEntries(keys.map(key => [key, object[key]]));
const pickBlows = blows => blows.map(blow => pick(blow, ['min', 'max']));
// The library's KO is an estimate, so only its damage must be ours.
const pickCells = cells =>
  cells.map(row => row.map(cell => ({dealt: pickBlows(cell.dealt), taken: pickBlows(cell.taken)})));
const byNature = candidates =>
  Object.fromEntries(candidates.map(({nature, evs}) => [nature, pick(evs, ['hp', 'def'])]));

// `theirs` and `ours` give what both must agree on. A timing repeats the library's `repeats` times.
const searches = [
  {
    name: 'solve',
    request: solve.request,
    theirs: solve.search,
    ours: reply => pick(reply, ['nature', 'evs', 'total']),
    repeats: 2,
  },
  {
    name: 'infer',
    request: {
      pokemon: {species: 'Incineroar', level: 50, evs: {atk: 0, spa: 0, spd: 0, spe: 0}},
      natures: dex(9).natures,
      observations: [{attacker: {species: 'Garchomp', level: 50}, move: 'Earthquake', damage: 140}],
    },
    theirs: request => byNature(infer(request)),
    ours: reply => byNature(reply.candidates),
    repeats: 1,
  },
  {
    name: 'matrix',
    request: {team: TEAM, opponents: TEAM},
    theirs: request => pickCells(matrix(request)),
    ours: reply => pickCells(reply.cells),
    repeats: 50,
  },
].map(search => ({
  ...search,
  route: `/v1/pokemon/${search.name}`,
  file: writeLines(search.name, [search.request]),
}));

async function compareSearch(server, {name, route, file, request, theirs, ours, repeats}) {
  const reply = await fetch(server.url + route, {method: 'POST', body: JSON.stringify(request)});
  assert.deepEqual(ours(await reply.json()), theirs(request), 'both must find the same');
  const [own, library] = await interleave(
    cpuOf(server, file, {route, connections: 4, seconds: 1}),
    () => timeCpu(() => theirs(request), repeats),
  );
  report(`CPU a request to /${name}, µs`, own, {library});
}

async function compareLatency(server, route, file) {
  const light = async () => (await load(server, file, {route, connections: 8, pause: 1})).p99;
  const heavy = search => load(server, search.file, {...search, connections: 1});
  const [alone, busy] = await interleave(
    light,
    async () => (await Promise.all([light(), ...searches.map(heavy)]))[0],
  );
  report(`p99 of ${route} while all three run without a pause, µs`, busy, {alone});
}

const requests = [...random({seed: 1, count: 1000})].map(each => each.request);
const server = await start(serve, JSON.stringify(requests[0]));
for (const search of searches) {
  await compareSearch(server, search);
}
await compareLatency(server, '/healthz');
await compareLatency(server, '/v1/pokemon/damage', writeLines('bodies', requests));
await server.stop();
