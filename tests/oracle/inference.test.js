// Seeded /infer requests against an exhaustive search, and /matrix against the library.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {TEAM, barOf, calculate, infer, matchupOf, stepsOf} from './inference-model.js';
import {consultLibrary} from './pokemon/library.js';
import {STATS} from './pokemon/contract.js';
import {startServer} from './server.js';

const server = await startServer();
after(server.stop);

async function post(route, request) {
  const response = await fetch(`${server.url}/v1/pokemon/${route}`, {
    method: 'POST',
    body: JSON.stringify(request),
  });
  const reply = await response.json();
  assert.equal(response.status, 200, reply.detail);
  return reply;
}

let state = Number(process.env.SEED ?? 1);
function pick(list) {
  state = (state * 48271) % 2147483647;
  return list[state % list.length];
}

// Each has the two stats that are left unknown, then its hits: who is known, and what else is so.
const SCENARIOS = [
  ['hp def', {attacker: 'Dragon Claw'}, {attacker: 'Rock Slide', fromPercent: 99}],
  ['atk spa', {defender: 'Crunch'}, {defender: 'Surf', self: {boosts: {spa: 1}}}],
  ['atk spe', {defender: 'Gyro Ball'}],
  ['spd spe', {attacker: 'Electro Ball'}],
  ['atk def', {attacker: 'Foul Play'}, {defender: 'Body Press'}],
  ['atk def', {defender: 'Crunch', field: {attackerSide: {isPowerTrick: true}}}],
  ['def spd', {attacker: 'Surf', field: {isWonderRoom: true}}],
  ['def spd', {attacker: 'Shell Side Arm'}],
  ['hp spe', {defender: 'Final Gambit'}, {attacker: 'Seismic Toss', fromPercent: 61}],
  ['hp spd', {attacker: 'Brine', fromPercent: 50}],
  ['hp def', {attacker: 'Hard Press', fromPercent: 73}],
  ['hp atk', {defender: 'Hard Press', fromPercent: 40}],
  ['hp def', {attacker: 'Rock Blast'}],
  ['atk spa', {defender: 'Photon Geyser'}],
];
// The same, for an opponent whose EVs choose the boosted stat.
const PARADOX_SCENARIOS = [
  ['spa spe', {defender: 'Moonblast'}],
  ['hp spd', {attacker: 'Shadow Ball'}],
  ['spa spd', {defender: 'Surf'}, {attacker: 'Surf', self: {boosts: {spa: -1}}}],
  ['atk def', {defender: 'Crunch'}, {attacker: 'Crunch', field: {isWonderRoom: true}}],
  ['atk spe', {defender: 'Gyro Ball', field: {weather: 'Sun'}}],
];
const PARADOX = {species: 'Mew', ability: 'Protosynthesis', boostedStat: 'auto'};
const SPECIES = ['Garchomp', 'Snorlax', 'Metagross', 'Milotic', 'Arcanine'];
const NOT_IN_CHAMPIONS = ['Photon Geyser', 'Brine', 'Hard Press'];

// Draws a spread that the game allows, or one whose known stats alone pass the limit.
function drawSpread(gen, unknown) {
  const limit = gen === 'champions' ? 66 : 510;
  const evs = Object.fromEntries(STATS.map(stat => [stat, pick(stepsOf(gen))]));
  const totalOf = stats => stats.reduce((sum, stat) => sum + evs[stat], 0);
  const known = totalOf(STATS.filter(stat => !unknown.includes(stat)));
  return totalOf(STATS) <= limit || known > limit ? evs : drawSpread(gen, unknown);
}

// Makes a request from hits that really happen to a hidden spread.
function draw([unknown, ...hits], paradox) {
  const isOld = hits.some(hit => NOT_IN_CHAMPIONS.includes(hit.attacker ?? hit.defender));
  const gen = isOld || paradox ? 9 : pick([9, 'champions']);
  const evs = drawSpread(gen, unknown);
  const nature = paradox ? 'Hardy' : pick(['Adamant', 'Bold', 'Calm']);
  const natures = [nature, pick(['Timid', 'Relaxed', 'Mild'])];
  const shown = {species: pick(SPECIES), level: 50, ...paradox};
  const items = paradox && ['Booster Energy', null];
  const hidden = {...shown, nature, evs, item: items?.[0]};
  const observations = hits.map(({attacker, defender, ...rest}) => {
    const known = {species: pick(SPECIES), level: 50};
    const seen = {...rest, move: attacker ?? defender, [attacker ? 'attacker' : 'defender']: known};
    const request = matchupOf(gen, hidden, seen);
    const max = calculate(request).defender.maxHP();
    const curHP = Array.from({length: max}, (_, index) => index + 1).find(
      hp => barOf(hp, max, gen) >= (rest.fromPercent ?? 100),
    );
    const damage = pick(calculate({...request, defender: {...request.defender, curHP}}).range());
    return rest.fromPercent || pick([true, false])
      ? {...seen, fromPercent: barOf(curHP, max, gen), toPercent: barOf(curHP - damage, max, gen)}
      : {...seen, damage: Math.min(damage, max)};
  });
  const given = Object.fromEntries(Object.entries(evs).filter(([stat]) => !unknown.includes(stat)));
  return {gen, pokemon: {...shown, evs: given}, natures, items, observations};
}

const scenarios = [
  ...SCENARIOS.map(scenario => [scenario]),
  ...PARADOX_SCENARIOS.map(scenario => [scenario, PARADOX]),
];
for (const [scenario, paradox] of scenarios) {
  test(`/infer equals an exhaustive search: ${JSON.stringify(scenario)}`, async () => {
    const request = draw(scenario, paradox);
    const expected = infer(request);
    assert(expected.length > 0, 'the hidden spread must fit');
    const found = (await post('infer', request)).candidates.map(candidate => ({
      ...candidate,
      share: Number(candidate.share.toPrecision(12)),
    }));
    assert.deepEqual(found, expected, JSON.stringify(request));
  });
}

test('/matrix equals the library, with each side kept to its team', async () => {
  const field = {weather: 'Rain', attackerSide: {isReflect: true}, defenderSide: {isSR: true}};
  const request = {team: TEAM, opponents: TEAM.slice(1), field};
  const {cells} = await post('matrix', request);
  // The library's own KO is an estimate; its rolls give the true one where no turn differs.
  const check = (attacker, defender, move, sides, blow) => {
    const seen = {...field, ...sides};
    const {expect} = consultLibrary({gen: 9, attacker, defender, move, field: seen});
    assert.deepEqual([blow.min, blow.max], [expect['/damage'].min, expect['/damage'].max]);
    assert.equal(blow.text, expect['/ko']?.text ?? blow.text);
    return expect['/ko'] ? 1 : 0;
  };
  const swapped = {attackerSide: field.defenderSide, defenderSide: field.attackerSide};
  const judged = request.team.flatMap((own, row) =>
    request.opponents.flatMap((other, column) => {
      const {dealt, taken} = cells[row][column];
      return [
        ...own.moves.map((move, slot) => check(own, other, move, {}, dealt[slot])),
        ...other.moves.map((move, slot) => check(other, own, move, swapped, taken[slot])),
      ];
    }),
  );
  assert.ok(judged.filter(Boolean).length > judged.length / 2);
});
