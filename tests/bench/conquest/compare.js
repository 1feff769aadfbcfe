// Sets /conquest beside the plain model's bisection over whole battles, and checks that they agree.
import assert from 'node:assert/strict';

import {answer} from '../../oracle/openfront-answers.js';
import {interleave, report, serve, start, timeCpu} from '../measure.js';

const REQUESTS = {
  '50,000 tiles': {defender: {troops: 50000, maxTroops: 142000}},
  'a million tiles': {
    troopUnits: 'screen',
    attacker: {tiles: 600000},
    defender: {troops: 1000000, tiles: 1000000},
  },
};

const hit = JSON.stringify({attacker: 'Mew', defender: 'Mew', move: 'Surf'});
const server = await start(serve, hit);
const figures = reply => [reply, ...reply.fronts].map(({leastTroops}) => leastTroops);
for (const [name, request] of Object.entries(REQUESTS)) {
  const found = {};
  const [ours] = await interleave(async () => {
    const before = server.cpuMicroseconds();
    const options = {method: 'POST', body: JSON.stringify(request)};
    found.ours = await (await fetch(`${server.url}/v1/openfront/conquest`, options)).json();
    return server.cpuMicroseconds() - before;
  });
  const plain = timeCpu(() => {
    found.plain = answer('conquest', request);
  });
  const excess = figures(found.ours).map((least, index) => least / figures(found.plain)[index] - 1);
  assert(excess.every(share => share >= 0 && share <= 0.01), `${name}: off by ${excess}`);
  report(`ms for /conquest of ${name}`, ours / 1000, {'the plain model': plain / 1000});
  console.log(`  at most ${(100 * Math.max(...excess)).toFixed(2)}% above the least`);
}
await server.stop();
