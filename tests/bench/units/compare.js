// Compares the units that requests are charged with the CPU time that they take, on every route.
import {Agent, request} from 'node:http';
import {text} from 'node:stream/consumers';
import {setTimeout} from 'node:timers/promises';

import {serve, start, writeLines} from '../measure.js';
import {ownData, requestsByRoute, secrets} from './requests.js';

// A full batch of requests that take less is within the budget's time, however they are charged.
const MICROSECONDS_THAT_MATTER = 250;
const MICROSECONDS_OF_A_SAMPLE = 3000;
const SHOWN = 12;
const agent = new Agent({keepAlive: true, maxSockets: 1});

const ask = (server, {path, body, headers}) =>
  new Promise((resolve, reject) => {
    const options = {agent, headers, method: body ? 'POST' : 'GET'};
    request(server.url + path, options, reply => resolve(text(reply)))
      .on('error', reject)
      .end(body);
  });

const unitsOf = async server =>
  Number(/^reckoner_work_units_total (.*)/m.exec(await ask(server, {path: '/metrics'}))[1]);

// Gives the µs and the units of one request; of three samples, the one least disturbed.
async function measure(server, asked) {
  const unitsBefore = await unitsOf(server);
  await ask(server, asked);
  const units = (await unitsOf(server)) - unitsBefore;
  const samples = [];
  while (samples.length < 3) {
    const before = server.cpuMicroseconds();
    let count = 0;
    do {
      await ask(server, asked);
      count++;
    } while (server.cpuMicroseconds() - before < MICROSECONDS_OF_A_SAMPLE);
    samples.push((server.cpuMicroseconds() - before) / count);
  }
  return {microseconds: Math.min(...samples), units};
}

// A server reads a file again if it had only just been written.
async function comeToRest(server) {
  let before;
  do {
    before = server.cpuMicroseconds();
    await setTimeout(1000);
  } while (server.cpuMicroseconds() - before > MICROSECONDS_OF_A_SAMPLE * 3);
}

const rateOf = ({microseconds, units}) =>
  microseconds / Math.max(units / 1000, MICROSECONDS_THAT_MATTER);

function report(title, rows) {
  const worstFirst = rows
    .filter(row => row.microseconds >= MICROSECONDS_THAT_MATTER)
    .map(row => ({...row, rate: rateOf(row)}))
    .sort((a, b) => b.rate - a.rate);
  const routes = new Set(rows.map(row => row.route));
  const median = worstFirst[worstFirst.length >> 1].rate.toFixed(2);
  console.log(`${title}: ${rows.length} requests of ${routes.size} routes.`);
  console.log(`Of the ${worstFirst.length} that matter, the median takes ${median} ns a unit.`);
  const worstOfEach = worstFirst.filter(row => routes.delete(row.route));
  for (const {route, asked, microseconds, rate} of worstOfEach.slice(0, SHOWN)) {
    const what = (asked.body ?? asked.path).slice(0, 60);
    console.log(`  ${rate.toFixed(2)} ns a unit, ${microseconds.toFixed(0)} µs: ${route} ${what}`);
  }
}

async function survey(title, ...options) {
  const hit = JSON.stringify({attacker: 'Mew', defender: 'Mew', move: 'Surf'});
  const server = await start(port => serve(port, ...options), hit);
  await comeToRest(server);
  const document = JSON.parse(await ask(server, {path: '/openapi.json'}));
  const floor = await measure(server, {path: '/healthz'});
  const rows = [];
  for (const [route, requests] of requestsByRoute(document)) {
    for (const asked of requests) {
      const {microseconds, units} = await measure(server, asked);
      rows.push({route, asked, units, microseconds: microseconds - floor.microseconds});
    }
  }
  await server.stop();
  report(title, rows);
}

Object.assign(process.env, secrets);
await survey('Built-in data');
await survey('With 28,000 own entries', `--import=${writeLines('own.json', [ownData])}`);
agent.destroy();
