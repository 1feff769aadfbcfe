// Starting servers on loopback, loading them with wrk, and reading what they used from /proc.
import assert from 'node:assert/strict';
import {execFile, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {connect, createServer} from 'node:net';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {promisify} from 'node:util';

export const ROUTE = '/v1/pokemon/damage';
export const build = process.env.BUILD ?? 'build-release';
export const reckoner = join(build, 'reckoner');
export const folder = mkdtempSync(join(tmpdir(), 'reckoner-bench-'));
process.setMaxListeners(0);
process.once('exit', () => rmSync(folder, {recursive: true}));

const ROUNDS = process.env.BENCH_SHORT ? 1 : 5;
const median = values => values.toSorted((a, b) => a - b)[values.length >> 1];

export function writeLines(name, values) {
  const file = join(folder, name);
  writeFileSync(file, values.map(value => `${JSON.stringify(value)}\n`).join(''));
  return file;
}

export function report(measure, ours, others) {
  const ratio = value =>
    ours > value / 2 ? `${(ours / value).toFixed(2)} times` : `1/${(value / ours).toFixed(1)} of`;
  const beside = Object.entries(others).map(
    ([name, value]) => `${name} ${value.toFixed(1)} (ours is ${ratio(value)} that)`,
  );
  console.log(`${measure}: ${[ours.toFixed(1), ...beside].join('; ')}`);
}

// Runs the tasks in turn, several times over, and gives the median of each.
export async function interleave(...tasks) {
  const results = tasks.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, task] of tasks.entries()) {
      results[index].push(await task());
    }
  }
  return results.map(median);
}

// Gives the µs of this process's CPU that one run of `task` takes.
export function timeCpu(task, repeats = 1) {
  const before = process.cpuUsage();
  Array.from({length: repeats}, task);
  const {user, system} = process.cpuUsage(before);
  return (user + system) / repeats;
}

export const serve = (port, ...more) => [
  reckoner,
  'serve',
  `--listen=127.0.0.1:${port}`,
  '--threads=2',
  '--workers=1',
  '--access-log=off',
  ...more,
];

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const {port} = probe.address();
  probe.close();
  return port;
}

async function answers(port, body) {
  const socket = connect(port, '127.0.0.1');
  const headers = `Host: a\r\nContent-Length: ${Buffer.byteLength(body)}`;
  socket.write(`POST ${ROUTE} HTTP/1.1\r\n${headers}\r\n\r\n${body}`);
  try {
    const [reply] = await once(socket, 'data');
    return reply.includes('200 OK');
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

// `command` gives a program and its arguments for a port; `body` is the first request.
export async function start(command, body) {
  const port = await freePort();
  const [program, ...options] = command(port);
  const began = performance.now();
  // The access log is read, as a log collector would, and thrown away.
  const child = spawn(program, options, {stdio: ['ignore', 'pipe', 'ignore']});
  child.stdout.resume();
  process.once('exit', () => child.kill());
  while (!(await answers(port, body))) {
    assert(performance.now() - began < 60000, `${program} did not start`);
    await setTimeout(1);
  }
  const read = name => readFileSync(`/proc/${child.pid}/${name}`, 'utf8');
  return {
    url: `http://127.0.0.1:${port}`,
    startMilliseconds: performance.now() - began,
    cpuMicroseconds: () =>
      readdirSync(`/proc/${child.pid}/task`).reduce(
        (sum, task) => sum + parseInt(read(`task/${task}/schedstat`), 10) / 1000,
        0,
      ),
    peakMegabytes: () => (/VmHWM:\s+(\d+)/.exec(read('status'))[1] * 1024) / 1e6,
    stop: () => child.kill() && once(child, 'exit'),
  };
}

// Posts the lines of `file` for some seconds, or without one gets the route; gives the count, the
// p99 and the server's CPU time.
export async function load(server, file, options = {}) {
  const {route = ROUTE, seconds = 2, connections = 32, pause = 0} = options;
  const script = fileURLToPath(new URL('requests.lua', import.meta.url));
  const flags = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout=20s', `-s${script}`];
  const before = server.cpuMicroseconds();
  const {stdout} = await promisify(execFile)(
    'wrk',
    [...flags, server.url + route, ...(file ? ['--', file] : [])],
    {env: {...process.env, PAUSE: pause}},
  );
  const {requests, failed, p99} = JSON.parse(stdout.trim().split('\n').at(-1));
  assert(requests > 0 && failed === 0, stdout);
  return {requests, p99, cpu: (server.cpuMicroseconds() - before) / requests};
}

export const cpuOf =
  (...options) =>
  async () =>
    (await load(...options)).cpu;
