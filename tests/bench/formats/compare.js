// /threats and /speeds beside plain loops over @smogon/calc. Ours is the server's CPU time for the
// whole request, HTTP and JSON included.
import assert from 'node:assert/strict';

import {libraryBlow, speeds, threats, usualTeam} from '../../oracle/pokemon/metagame.js';
import {cpuOf, interleave, report, serve, start, timeCpu, writeLines} from '../measure.js';

const LEAST_AGREEMENT = 0.95;

// With errors turned off, the library logs them instead.
function quietly(action) {
  const {log} = console;
  console.log = () => {};
  const result = action();
  console.log = log;
  return result;
}

const rangesOf = list => list.flatMap(({against}) => against.flatMap(({taken, dealt}) =>
  [...taken, ...dealt].map(blow => `${blow?.minPercent}-${blow?.maxPercent}`)));
const tiersOf = list => list.map(({speed, species}) => `${speed} ${species}`);

// `theirs` is timed once, as it takes seconds. Where the library has a fault, the two differ.
async function compare(server, name, request, theirs, figuresOf) {
  const route = `/v1/pokemon/${name}`;
  const reply = await fetch(server.url + route, {
    method: 'POST',
    headers: {connection: 'close'},
    body: JSON.stringify(request),
  });
  const {threats: blows, tiers} = await reply.json();
  const ours = figuresOf(blows ?? tiers);
  let expected;
  const library = timeCpu(() => (expected = figuresOf(quietly(theirs))));
  const same = ours.filter((figure, index) => figure === expected[index]).length;
  assert(same >= LEAST_AGREEMENT * ours.length, `only ${same} of ${ours.length} agree`);
  const file = writeLines(name, [request]);
  const [own] = await interleave(cpuOf(server, file, {route, connections: 1, seconds: 1}));
  const agreement = `${same} of ${ours.length} agree`;
  report(`CPU of /${name} in ${request.format} (${agreement}), µs`, own, {library});
}

const server = await start(serve, JSON.stringify({attacker: 'Mew', defender: 'Mew', move: 'Surf'}));
for (const format of ['gen9ou', 'gen9vgc2026regi']) {
  const request = {format, team: usualTeam(format)};
  await compare(server, 'threats', request, () => threats(request, libraryBlow), rangesOf);
}
await compare(server, 'speeds', {format: 'gen9ou'}, () => speeds({format: 'gen9ou'}), tiersOf);
await server.stop();
