// The server beside @smogon/calc behind node:http and beside a fixed reply, all in one run.
//     node tests/bench/server/compare.js [BUILD]
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

import {random} from '../../oracle/pokemon/cases.js';
import {dex} from '../../oracle/pokemon/contract.js';
import {ROUTE, build, folder, reckoner, serve, writeLines} from '../measure.js';
import {cpuOf, interleave, load, report, start, timeCpu} from '../measure.js';
import {answer} from './library.js';

const requests = [...random({seed: 1, count: 1000})].map(each => each.request);
const first = JSON.stringify(requests[0]);
const bodies = writeLines('bodies', requests);
const replies = execFileSync(reckoner, ['call', '--lines', ROUTE, bodies], {maxBuffer: 1e8});
const commands = {
  peer: port => [process.execPath, fileURLToPath(new URL('peer.js', import.meta.url)), port],
  floor: port => [
    join(build, 'tests/bench/server/bench-floor'),
    port,
    Math.round(replies.length / requests.length),
  ],
};

const startOf = command => async () => {
  const server = await start(command, first);
  await server.stop();
  return server.startMilliseconds;
};

async function compareRequests(ours) {
  const [peer, floor] = [await start(commands.peer, first), await start(commands.floor, first)];
  const parser = await start(port => [...commands.floor(port), 'parse'], first);
  await load(peer, bodies, {seconds: 5});
  const cpu = await interleave(...[ours, peer, floor, parser].map(each => cpuOf(each, bodies)));
  report('Server CPU a request, µs', cpu[0], {
    peer: cpu[1],
    'fixed reply': cpu[2],
    'fixed reply after jansson': cpu[3],
  });
  report('Peak memory under load, MB', ours.peakMegabytes(), {peer: peer.peakMegabytes()});
  await Promise.all([peer.stop(), floor.stop(), parser.stop()]);
}

const timeLibrary = () => timeCpu(() => requests.forEach(answer)) / requests.length;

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
  report('Peak memory after those batches, MB', ours.peakMegabytes(), {});
}

async function compareConnections(ours) {
  const [many, few] = await interleave(
    ...[320, 32].map(connections => cpuOf(ours, bodies, {connections})),
  );
  report('CPU a request with 320 connections, µs', many, {'with 32': few});
}

// Each of these keeps a worker busy for milliseconds, and there are more of them than workers.
const heavyRequests = {
  '/v1/pokemon/solve': {
    pokemon: {species: 'Incineroar', item: 'Sitrus Berry'},
    natures: dex(9).natures,
    goals: [
      {kind: 'survive', attacker: {species: 'Garchomp'}, move: 'Dragon Claw', turns: 4},
      {kind: 'survive', attacker: {species: 'Latios'}, move: 'Dragon Pulse', turns: 4},
    ],
  },
  '/v1/chart.png': {route: '/v1/dnd/dice', request: {expression: '4d6kh3'}},
};

async function compareLatency(ours, pause) {
  const heavy = Object.entries(heavyRequests).map(([route, request], index) => [
    writeLines(`heavy-${index}`, [request]),
    {route, connections: 4},
  ]);
  const light = async () => (await load(ours, bodies, {connections: 8, pause})).p99;
  const done = [];
  const [alone, busy] = await interleave(light, async () => {
    const loads = [light(), ...heavy.map(options => load(ours, ...options))];
    const [p99, ...others] = await Promise.all(loads);
    done.push(others.map(other => other.requests).join(' and '));
    return p99;
  });
  report(`p99 of light requests ${pause} ms apart with the workers full, µs`, busy, {alone});
  console.log(`Solves and charts done meanwhile, in each run: ${done.join(', ')}`);
}

async function compareCustomRows() {
  const starts = [10000, 1000].map(count => {
    const monsters = Array.from({length: count}, (_, index) => ({
      name: `M${index}`,
      extends: 'Imp',
    }));
    const database = `--db=${join(folder, `${count}.sqlite`)}`;
    execFileSync(reckoner, ['data', 'import', database, writeLines('rows', [{monsters}])]);
    return startOf(port => serve(port, database));
  });
  const [many, few] = await interleave(...starts);
  report('Start with 10,000 custom rows, ms', many, {'with 1,000': few});
}

const [ourStart, peerStart] = await interleave(startOf(serve), startOf(commands.peer));
report('Start to first reply, ms', ourStart, {peer: peerStart});
const ours = await start(serve, first);
await compareRequests(ours);
await compareBatches(ours);
await compareConnections(ours);
await compareCustomRows();
await compareLatency(ours, 1);
await compareLatency(ours, 0);
await ours.stop();
