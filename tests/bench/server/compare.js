// The server beside @smogon/calc behind node:http and beside a fixed reply, all in one run.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

import {dex} from '../../oracle/pokemon/contract.js';
import {ROUTE, build, folder, reckoner, serve, writeLines} from '../measure.js';
import {cpuOf, interleave, load, report, start, timeCpu} from '../measure.js';
import {example} from '../units/requests.js';
import {damageRequests} from '../workloads.js';
import {answer} from './library.js';

const requests = damageRequests();
const first = JSON.stringify(requests[0]);
const bodies = writeLines('bodies', requests);
const replies = execFileSync(reckoner, ['call', '--lines', ROUTE, bodies], {maxBuffer: 1e8});
const commands = {
  logging: port => serve(port).filter(option => !option.startsWith('--access-log')),
  peer: port => [process.execPath, fileURLToPath(new URL('peer.js', import.meta.url)), port],
  floor: port => [
    join(build, 'tests/bench/server/bench-server'),
    port,
    Math.round(replies.length / requests.length),
  ],
};

const startOf = command => async () => {
  const server = await start(command, first);
  await server.stop();
  return server.startMilliseconds;
};

// Fonts, the page and the like take memory only once they are asked for.
async function askForEverything(server) {
  const ask = async ({path, body}) => {
    const reply = await fetch(server.url + path, {method: body ? 'POST' : 'GET', body});
    const text = await reply.text();
    assert(reply.ok, `${path}: ${text}`);
    return text;
  };
  const {paths} = JSON.parse(await ask({path: '/openapi.json'}));
  for (const [path, operations] of Object.entries(paths)) {
    for (const asked of Object.values(operations).flatMap(each => example(path, each))) {
      await ask(asked);
    }
  }
}

async function compareMemory(logging, peer) {
  report('Peak memory under that load, MB', logging.peakMegabytes(), {peer: peer.peakMegabytes()});
  await askForEverything(logging);
  await load(logging, bodies);
  report("The same after every route's example, MB", logging.peakMegabytes(), {});
}

async function compareRequests(ours) {
  const [peer, floor] = [await start(commands.peer, first), await start(commands.floor, first)];
  const parser = await start(port => [...commands.floor(port), 'parse'], first);
  const logging = await start(commands.logging, first);
  await load(peer, bodies, {seconds: 5});
  const others = [logging, peer, floor, parser];
  const cpu = await interleave(...[ours, ...others].map(each => cpuOf(each, bodies)));
  report('Server CPU a request, µs', cpu[0], {
    'the peer': cpu[2],
    "the floor with jansson's parse": cpu[4],
    'the floor': cpu[3],
  });
  report('With the access log on, µs', cpu[1], {off: cpu[0]});
  await compareMemory(logging, peer);
  await Promise.all(others.map(each => each.stop()));
}

const batched = requests.slice(0, 1000);
const timeLibrary = () => timeCpu(() => batched.forEach(answer)) / batched.length;

async function compareBatches(ours) {
  const entries = batched.map(request => ({route: ROUTE, request}));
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
  report('Peak memory with batches of 1,000, MB', ours.peakMegabytes(), {});
}

async function compareConnections(ours) {
  const [many, few] = await interleave(
    ...[320, 32].map(connections => cpuOf(ours, bodies, {connections})),
  );
  report('CPU a request over 320 connections, µs', many, {'over 32': few});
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
  report('Start with 10,000 custom monsters, ms', many, {'with 1,000': few});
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
