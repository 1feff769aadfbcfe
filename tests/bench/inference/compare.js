// An all-natures /infer and a 6 x 6 /matrix beside the same searches over @smogon/calc. Ours is the
// server's CPU time for the whole request, HTTP and JSON included.
import assert from 'node:assert/strict';

import {TEAM, infer, matrix} from '../../oracle/inference-model.js';
import {dex} from '../../oracle/pokemon/contract.js';
import {startServer} from '../../oracle/server.js';

const server = await startServer();

async function serverSeconds() {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  return Number(/^process_cpu_seconds_total (.*)$/m.exec(metrics)[1]);
}

async function compare(route, request, search, passes) {
  const theirs = Math.min(
    ...Array.from({length: passes}, () => {
      const before = process.cpuUsage();
      search(request);
      const {user, system} = process.cpuUsage(before);
      return (user + system) / 1000;
    }),
  );
  const count = 200;
  const before = await serverSeconds();
  for (let sent = 0; sent < count; sent++) {
    const reply = await fetch(`${server.url}/v1/pokemon/${route}`, {
      method: 'POST',
      body: JSON.stringify(request),
    });
    assert.equal(reply.status, 200, await reply.text());
  }
  const ours = (1000 * ((await serverSeconds()) - before)) / count;
  const times = `Reckoner ${ours.toFixed(2)} ms, @smogon/calc ${theirs.toFixed(1)} ms`;
  console.log(`${route}: ${times}, ratio ${(theirs / ours).toFixed(0)}`);
}

await compare(
  'infer',
  {
    pokemon: {species: 'Incineroar', level: 50, evs: {atk: 0, spa: 0, spd: 0, spe: 0}},
    natures: dex(9).natures,
    observations: [{attacker: {species: 'Garchomp', level: 50}, move: 'Earthquake', damage: 140}],
  },
  infer,
  1,
);
await compare('matrix', {team: TEAM, opponents: TEAM}, matrix, 20);
await server.stop();
