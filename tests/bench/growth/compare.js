// Sends each route a request and one of ten times the size, and compares their instructions and the
// server's CPU time.
import assert from 'node:assert/strict';

import {usualTeam} from '../../oracle/pokemon/metagame.js';
import {DISPATCH, profileLines, totalOf} from '../callgrind.js';
import {interleave, serve, start, writeLines} from '../measure.js';
import {replayRequests} from '../workloads.js';

const MICROSECONDS_OF_A_SAMPLE = 20000;
const team = usualTeam('gen9ou');
const target = {ac: 17, hp: 150};
const dragon = {monster: 'Adult Red Dragon', target};
const paladin = {class: 'Paladin', level: 9};
const fighters = count => [{character: {class: 'Fighter', level: 5}, count}];
const ogres = count => [{monster: 'Ogre', count}];

// The route, what grows, its smaller size, and the request of a size.
const ROWS = [
  ['pokemon/threats', 'opponents', 10, top => ({format: 'gen9ou', top, team})],
  ['pokemon/speeds', 'opponents', 10, top => ({format: 'gen9ou', top, pokemon: team[0]})],
  ['pokemon/replay', 'turns', 30, turns => replayRequests(turns, ['p1'])[0]],
  ['dnd/spell', 'rounds', 2, rounds => ({spell: 'Scorching Ray', target, rounds})],
  ['dnd/spell', 'targets', 2, targets => ({spell: 'Fireball', target, targets})],
  ['dnd/monster', 'rounds', 2, rounds => ({...dragon, rounds})],
  ['dnd/monster', 'targets', 2, targets => ({...dragon, rounds: 3, targets})],
  ['dnd/encounter', 'fights', 10000, fights => ({party: fighters(4), monsters: ogres(4), fights})],
  ['dnd/encounter', 'a side', 2, count => ({party: fighters(count), monsters: ogres(count)})],
  ['dnd/character', 'fights a day', 1,
    encounters => ({character: paladin, rounds: 3, day: {encounters}})],
  ['dnd/character', 'rounds a fight', 2,
    rounds => ({character: paladin, rounds, day: {encounters: 4, shortRests: 1}})],
  ['dnd/optimize', 'builds', 5, top => ({character: {class: 'Fighter', level: 8}, top})],
  ['dnd/optimize', 'rounds', 2, rounds => ({character: {class: 'Fighter', level: 8}, rounds})],
  ['openfront/conquest', 'tiles', 50000, tiles => ({defender: {troops: tiles, tiles}})],
  ['openfront/economy', 'ports and factories', 3, count => ({ports: count, factories: count})],
  ['openfront/economy', 'ticks', 3600, ticks => ({ports: 3, factories: 3, ticks})],
];
const pairs = ROWS.map(([route, , size, requestOf]) =>
  [size, 10 * size].map(each => ({route: `/v1/${route}`, request: requestOf(each)})));

const cpuOfEntry = (server, {route, request}) => async () => {
  const options = {method: 'POST', body: JSON.stringify(request)};
  const before = server.cpuMicroseconds();
  let count = 0;
  do {
    const reply = await fetch(server.url + route, options);
    assert(reply.ok, `${route}: ${await reply.text()}`);
    count++;
  } while (server.cpuMicroseconds() - before < MICROSECONDS_OF_A_SAMPLE);
  return (server.cpuMicroseconds() - before) / count;
};

const server = await start(serve, JSON.stringify({attacker: 'Mew', defender: 'Mew', move: 'Surf'}));
const times = [];
for (const pair of pairs) {
  times.push(await interleave(...pair.map(entry => cpuOfEntry(server, entry))));
}
await server.stop();

const entries = writeLines('entries', pairs.flat());
const profiles = profileLines(['--max-body=1048576', entries], `--dump-after=${DISPATCH}`);
assert(profiles.length > 2 * ROWS.length, 'each request must have a profile');
const rounded = value => Number(value.toPrecision(3));
const growth = ([small, large], unit) =>
  `${rounded(small / unit)} to ${rounded(large / unit)}, ${(large / small).toFixed(1)} times`;
for (const [index, [route, what, size]] of ROWS.entries()) {
  const counts = profiles.slice(2 * index, 2 * index + 2).map(totalOf);
  console.log(`/${route}, ${size} to ${10 * size} ${what}: ` +
    `million instructions ${growth(counts, 1e6)}; CPU ms ${growth(times[index], 1e3)}`);
}
