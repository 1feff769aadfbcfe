// /optimize beside a plain search that sends every allowed build to /compare, eight at a time.
// Both are the server's CPU time, HTTP and JSON included.
import assert from 'node:assert/strict';

import {everyBuild} from '../../oracle/dnd-every-build.js';
import {classes} from '../../oracle/dnd-records.js';
import {interleave, report, serve, start} from '../measure.js';

const server = await start(serve, '{"attacker":"Latios","defender":"Heatran","move":"Surf"}');

async function ask(route, request) {
  const body = JSON.stringify(request);
  const response = await fetch(`${server.url}/v1/dnd/${route}`, {method: 'POST', body});
  assert.equal(response.status, 200, body);
  return response.json();
}

async function timed(task) {
  const before = server.cpuMicroseconds();
  const result = await task();
  return {result, milliseconds: (server.cpuMicroseconds() - before) / 1000};
}

async function searchPlainly(request) {
  const builds = everyBuild(request).map((character) => ({character}));
  let best = 0;
  while (builds.length > 0) {
    const {grid} = await ask('compare', {rules: request.rules, builds: builds.splice(0, 8)});
    best = Math.max(best, ...grid[0].dpr);
  }
  return best;
}

const optimize = (request) => timed(() => ask('optimize', request));

for (const rules of ['2014', '2024']) {
  const request = {rules, character: {class: 'Fighter', level: 6}};
  const plain = await timed(() => searchPlainly(request));
  const {builds, tried} = (await optimize(request)).result;
  assert.ok(Math.abs(builds[0].dpr - plain.result) < 1e-9, 'both must find the same');
  const [ours] = await interleave(async () => (await optimize(request)).milliseconds);
  report(`${rules} Fighter 6, ${tried} of ${everyBuild(request).length} builds, ms`, ours,
    {plain: plain.milliseconds});
}

for (const [level, rounds] of [[20, 1], [8, 3]]) {
  const runs = [];
  for (const {name, rules, subclasses} of classes
    .flatMap((each) => [{...each, rules: '2014'}, {...each, rules: '2024'}])) {
    for (const subclass of subclasses) {
      const {milliseconds} =
        await optimize({rules, rounds, character: {class: name, subclass, level}});
      runs.push({title: `${rules} ${subclass}`, milliseconds});
    }
  }
  runs.sort((a, b) => a.milliseconds - b.milliseconds);
  const [median, slowest] = [runs[runs.length >> 1], runs.at(-1)];
  console.log(`Each subclass at level ${level} over ${rounds}, ms: median ` +
    `${median.milliseconds.toFixed(1)}, ` +
    `slowest ${slowest.milliseconds.toFixed(1)} (${slowest.title})`);
}
await server.stop();
