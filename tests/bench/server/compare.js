// The server beside @smogon/calc behind node:http and beside a fixed reply, all in one run.
//     node tests/bench/server/compare.js [BUILD]
import {execFileSync} from 'node:child_process';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

import {random} from '../../oracle/pokemon/cases.js';
import {answer} from './library.js';
import {ROUTE, beside, load, median, start} from './measure.js';

const ROUNDS = 5;
const build = process.argv[2] ?? 'build';
const reckoner = join(build, 'reckoner');
const folder = mkdtempSync(join(tmpdir(), 'reckoner-bench-'));
process.setMaxListeners(0);
process.once('exit', () => rmSync(folder, {recursive: true}));

function writeLines(name, values) {
  const file = join(folder, name);
  writeFileSync(file, values.map(value => `${JSON.stringify(value)}\n`).join(''));
  return file;
}

function report(measure, ours, others = {}) {
  const beside = Object.entries(others).map(
    ([name, value]) => `${name} ${value.toFixed(1)} (ours is ${(ours / value).toFixed(3)} of it)`,
  );
  console.log(`${measure}: ${[ours.toFixed(1), ...beside].join('; ')}`);
}

// Runs the tasks in turn, several times over, and gives the median of each.
async function interleave(...tasks) {
  const results = tasks.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, task] of tasks.entries()) {
      results[index].push(await task());
    }
  }
  return results.map(median);
}

const requests = [...random({seed: 1, count: 1000})].map(each => each.request);
const first = JSON.stringify(requests[0]);
const bodies = writeLines('bodies', requests);
const replies = execFileSync(reckoner, ['call', '--lines', ROUTE, bodies], {maxBuffer: 1e8});
const commands = {
  ours: (port, ...more) => [
    reckoner,
    'serve',
    `--listen=127.0.0.1:${port}`,
    '--threads=2',
    '--workers=2',
    '--access-log=off',
    ...more,
  ],
  peer: port => [process.execPath, beside('peer.js'), port],
  floor: port => [
    join(build, 'tests/bench/server/bench-floor'),
    port,
    Math.round(replies.length / requests.length),
  ],
};
const cpuOf =
  (...options) =>
  async () =>
    (await load(...options)).cpu;

const startOf = command => async () => {
  const server = await start(command, first);
  await server.stop();
  return server.startMilliseconds;
};

async function compareRequests(ours) {
  const [peer, floor] = [await start(commands.peer, first), await start(commands.floor, first)];
  await load(peer, bodies, {seconds: 5});
  const cpu = await interleave(...[ours, peer, floor].map(server => cpuOf(server, bodies)));
  report('Server CPU a request, µs', cpu[0], {peer: cpu[1], 'fixed reply': cpu[2]});
  report('Peak memory under load, MB', ours.peakMegabytes(), {peer: peer.peakMegabytes()});
  await Promise.all([peer.stop(), floor.stop()]);
}

function timeLibrary() {
  const before = process.cpuUsage();
  requests.forEach(answer);
  const {user, system} = process.cpuUsage(before);
  return (user + system) / requests.length;
}

async function compareBatches(ours) {
  const entries = requests.map(request => ({route: ROUTE, request}));
  const tenths = Array.from({length: 10}, (_, index) =>
    entries.slice(100 * index, 100 * index + 100),
  );
  const options = {route: '/v1/batch', connections: 1};
  Array.from({length: 10}, timeLibrary);
  const [large, small, library] = await interleave(
    cpuOf(ours, writeLines('large', [{requests: entries}]), options),
    cpuOf(
      ours,
      writeLines(
        'small',
        tenths.map(tenth => ({requests: tenth})),
      ),
      options,
    ),
    timeLibrary,
  );
  report('CPU a calculation in a batch of 1,000, µs', large / 1000, {
    'library in process': library,
  });
  report('CPU a batch of 1,000, µs', large, {'of 100': small});
}

async function compareConnections(ours) {
  const [many, few] = await interleave(
    ...[320, 32].map(connections => cpuOf(ours, bodies, {connections})),
  );
  report('CPU a request with 320 connections, µs', many, {'with 32': few});
}

async function compareLatency(ours) {
  const specification = await (await fetch(`${ours.url}/openapi.json`)).json();
  const heavy = ['/v1/pokemon/solve', '/v1/chart.png'].map((route, index) => {
    const {example} = specification.paths[route].post.requestBody.content['application/json'];
    return [writeLines(`heavy-${index}`, [example]), {route, connections: 4, seconds: 3}];
  });
  const light = async () => (await load(ours, bodies, {connections: 8})).p99;
  const [alone, busy] = await interleave(
    light,
    async () => (await Promise.all([light(), ...heavy.map(options => load(ours, ...options))]))[0],
  );
  report('p99 of light requests with the workers full, µs', busy, {alone});
}

async function compareCustomRows() {
  const starts = [10000, 1000].map(count => {
    const monsters = Array.from({length: count}, (_, index) => ({
      name: `M${index}`,
      extends: 'Imp',
    }));
    const database = `--db=${join(folder, `${count}.sqlite`)}`;
    execFileSync(reckoner, ['data', 'import', database, writeLines('rows', [{monsters}])]);
    return startOf(port => commands.ours(port, database));
  });
  const [many, few] = await interleave(...starts);
  report('Start with 10,000 custom rows, ms', many, {'with 1,000': few});
}

const [ourStart, peerStart] = await interleave(startOf(commands.ours), startOf(commands.peer));
report('Start to first reply, ms', ourStart, {peer: peerStart});
const ours = await start(commands.ours, first);
await compareRequests(ours);
await compareBatches(ours);
await compareConnections(ours);
await compareCustomRows();
await compareLatency(ours);
await ours.stop();
