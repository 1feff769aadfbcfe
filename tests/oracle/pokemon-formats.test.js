// /threats and /speeds beside plain loops: over the reference packages, and over /damage and /odds.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {consultLibrary} from './pokemon/library.js';
import {formatOf, speeds, threats, usualTeam} from './pokemon/metagame.js';
import {Skip} from './pokemon/staging.js';
import {simulateKnockout} from './pokemon/turns.js';
import {startServer} from './server.js';

const BATCH_SIZE = 500;
const CHAMPIONS = 'gen9championsvgc2026regma';
const server = await startServer();
after(server.stop);

async function post(route, request) {
  const response = await fetch(`${server.url}/v1/${route}`, {
    method: 'POST',
    // A loop can take longer than the server keeps an idle connection.
    headers: {connection: 'close'},
    body: JSON.stringify(request),
  });
  const reply = await response.json();
  assert.equal(response.status, 200, reply.detail);
  return reply;
}

// Compares all that is expected, and counts the numbers and what the loop could not judge.
function compare(got, want, path, tally = {judged: 0, unjudged: 0, wrong: []}) {
  if (want === undefined) {
    tally.unjudged++;
  } else if (want !== null && typeof want === 'object') {
    assert.equal(got?.length, want.length, path);
    Object.keys(want).forEach(key => compare(got?.[key], want[key], `${path}/${key}`, tally));
  } else if (got === want || (typeof got === 'number' && Math.abs(got - want) < 1e-9)) {
    tally.judged++;
  } else {
    tally.wrong.push(`${path}: ${got}, not ${want}`);
  }
  return tally;
}

function agree(context, got, want) {
  const {judged, unjudged, wrong} = compare(got, want, '');
  context.diagnostic(`${judged} values agree; ${unjudged} blows have no judge`);
  assert.deepEqual(wrong, []);
  assert.ok(judged > 10 * unjudged);
}

function simulated(request) {
  try {
    return simulateKnockout(request);
  } catch (error) {
    assert.ok(error instanceof Skip, error);
    return undefined;
  }
}

// The library's rolls, with the simulator's KO where the library's is in doubt.
function referenceBlow(request) {
  const {expect} = consultLibrary(request);
  const damage = expect?.['/damage'];
  const ko = damage?.max ? expect['/ko'] ?? simulated(request) : {};
  return damage && ko && {...damage, koChance: ko.hits === 1 ? ko.chance : 0};
}

for (const [format, members, opponents] of [
  ['gen3ou', [0], ['Skarmory']],
  ['gen9ou', [1], ['Great Tusk']],
  [CHAMPIONS, [1], ['Kingambit']],
]) {
  test(`/threats in ${format} is a loop over the reference packages`, async context => {
    const request = {format, opponents, team: members.map(index => usualTeam(format)[index])};
    const expected = threats(request, referenceBlow);
    agree(context, (await post('pokemon/threats', request)).threats, expected);
  });
}

async function askAll(route, requests) {
  const bodies = [];
  for (let start = 0; start < requests.length; start += BATCH_SIZE) {
    const batch = requests.slice(start, start + BATCH_SIZE).map(request => ({route, request}));
    bodies.push(...(await post('batch', {requests: batch})).results.map(({body}) => body));
  }
  return bodies;
}

const MOVES = ['Gyro Ball', 'Foul Play', 'Psyshock', 'Rock Blast'];
const OLD_MOVES = ['Super Fang', 'Endeavor', 'Fire Spin', 'Knock Off'];

// An attack that is recalled for another spread must be what it would have been afresh.
for (const [format, field] of [
  ['gen7ou', {defenderSide: {isSR: true}}],
  ['gen9ou', {isWonderRoom: true, attackerSide: {spikes: 1, isSeeded: true}}],
  ['gen9vgc2026regi', {isTrickRoom: true}],
  ['gen3ou', {}],
  ['gen9nu', {}],
  [CHAMPIONS, {}],
]) {
  test(`/threats in ${format} is a loop over /damage and /odds`, async context => {
    const [first, second] = usualTeam(format);
    const team = [first, {...second, moves: format === 'gen3ou' ? OLD_MOVES : MOVES}];
    const request = {format, team, field, top: Number(process.env.TOP ?? 8)};
    const bouts = [];
    threats(request, ({gen, move, field: seen, ...sides}) => {
      const [attacker, defender] = [sides.attacker, sides.defender].map(set =>
        ({...set, abilityOn: undefined, status: undefined}));
      const bare = {...seen, weather: undefined, terrain: undefined};
      bouts.push({gen, attacker, defender, move, field: bare, activate: true});
    });
    const damages = await askAll('pokemon/damage', bouts);
    const odds = await askAll('pokemon/odds', bouts.map(bout =>
      ({...bout, turns: 1, accuracy: false, crits: false})));
    let next = 0;
    const expected = threats(request, () => {
      const [{damage}, {byTurn}] = [damages[next], odds[next++]];
      return {...damage, koChance: damage.max > 0 ? byTurn[0].koChance : 0};
    });
    agree(context, (await post('pokemon/threats', request)).threats, expected);
  });
}

for (const format of ['gen3ou', 'gen8ou', 'gen9ou', 'gen9vgc2026regi', CHAMPIONS]) {
  test(`/speeds in ${format} is a loop over the library`, async context => {
    const field = formatOf(format).gameType === 'Doubles' ? {defenderSide: {isTailwind: true}} : {};
    const request = {format, field, top: 30};
    const expected = speeds(request);
    agree(context, (await post('pokemon/speeds', request)).tiers, expected);
  });
}
