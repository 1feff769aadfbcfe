// /solve against a plain search of every nature and every spread of all six stats, which asks
// /odds and /damage about each. Budgets are small, so that the search assumes nothing.
// SOLVE_SEED and SOLVE_COUNT choose other requests.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {seeded} from './pokemon-odds-draw.js';
import {startServer} from './server.js';

const SEED = Number(process.env.SOLVE_SEED ?? 1);
const COUNT = Number(process.env.SOLVE_COUNT ?? 24);
const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'];
const BATCH = 100;

const SPECIES = ['Garchomp', 'Gardevoir', 'Charizard', 'Gyarados', 'Snorlax', 'Clefable'];
const MOVES = [
  'Surf', 'Crunch', 'Rock Blast', 'Foul Play', 'Body Press', 'Psyshock', 'Gyro Ball', 'Super Fang',
  'Hard Press', 'Knock Off', 'Acid Spray', 'Overheat', 'Shell Side Arm', 'Final Gambit',
  'Stone Edge',
];
const ITEMS = [undefined, undefined, 'Sitrus Berry', 'Sitrus Berry', 'Leftovers', 'Focus Sash'];
const NATURES = ['Serious', 'Bold', 'Calm', 'Adamant', 'Modest', 'Timid', 'Hardy'];

const server = await startServer();
after(server.stop);

async function post(route, request) {
  const body = JSON.stringify(request);
  const response = await fetch(server.url + route, {method: 'POST', body});
  const reply = await response.json();
  assert.equal(response.status, 200, `${body}\n${JSON.stringify(reply)}`);
  return reply;
}

function question(gen, pokemon, {kind, self, target, ...rest}) {
  const standing = {...pokemon, ...self};
  if (kind === 'outspeed') {
    const request = {gen, attacker: standing, defender: target, move: 'Surf', field: rest.field};
    return {route: '/v1/pokemon/damage', request};
  }
  const role = kind === 'ko' ? 'attacker' : 'defender';
  const request = {gen, ...rest, chance: undefined, [role]: standing};
  return {route: '/v1/pokemon/odds', request};
}

function score(kind, reply) {
  if (kind === 'outspeed') {
    return Number(reply.movesFirst === 'attacker');
  }
  const {koChance} = reply.byTurn.at(-1);
  return kind === 'ko' ? koChance : 1 - koChance;
}

async function scoreAll(gen, trained, goal) {
  const scores = [];
  for (let first = 0; first < trained.length; first += BATCH) {
    const requests = trained.slice(first, first + BATCH).map(each => question(gen, each, goal));
    const {results} = await post('/v1/batch', {requests});
    scores.push(...results.map(({body}) => score(goal.kind, body)));
  }
  return scores;
}

// Every way to spend exactly `steps`, the most in the earliest stat first.
function* spendings(steps, count) {
  for (let taken = steps; taken >= (count > 1 ? 0 : steps); taken--) {
    for (const rest of count > 1 ? spendings(steps - taken, count - 1) : [[]]) {
      yield [taken, ...rest];
    }
  }
}

// Every trained Pokémon, in the order in which ties are settled.
function everyTraining({pokemon, natures}, step, spareSteps) {
  const trained = [];
  for (let steps = 0; steps <= spareSteps; steps++) {
    for (const nature of natures) {
      for (const spent of spendings(steps, STATS.length)) {
        const evs = STATS.map((stat, index) => [stat, pokemon.evs[stat] + step * spent[index]]);
        trained.push({...pokemon, nature, evs: Object.fromEntries(evs)});
      }
    }
  }
  return trained;
}

function* subsets(size, from, count) {
  for (let index = from; index < count; index++) {
    for (const rest of size > 1 ? subsets(size - 1, index + 1, count) : [[]]) {
      yield [index, ...rest];
    }
  }
}

function answer(goals, trained, scores) {
  const firstToMeet = indexes =>
    trained.find((_, each) =>
      indexes.every(index => scores[index][each] >= (goals[index].chance ?? 1) - 1e-12));
  const best = firstToMeet([...goals.keys()]);
  if (best) {
    return {nature: best.nature, evs: best.evs};
  }
  const sets = goals.flatMap((_, size) => [...subsets(size + 1, 0, goals.length)]);
  return {conflict: sets.find(indexes => !firstToMeet(indexes))};
}

function draw(random) {
  const one = values => values[Math.floor(random() * values.length)];
  const maybe = (chance, value) => (random() < chance ? value : undefined);
  const gen = one([9, 9, 9, 'champions']);
  const [step, level] = gen === 9 ? [4, one([50, 100, 100])] : [1, 50];
  const evs = Object.fromEntries(STATS.map(stat => [stat, step * one([0, 0, 1, 7, 10])]));
  const pokemon = {species: one(SPECIES), level, item: one(ITEMS), evs};
  const foe = () => ({species: one(SPECIES), level, item: one(ITEMS)});
  const fight = () => ({
    move: one(MOVES),
    turns: one([2, 3, 3, 4, 5]),
    crits: random() < 0.7,
    accuracy: random() < 0.3,
    field: {weather: maybe(0.2, 'Sand'), defenderSide: {isSR: random() < 0.3}},
    self: maybe(0.2, {status: 'brn'}),
  });
  const partner = () => ({attacker: foe(), move: 'Surf'});
  const rival = {species: pokemon.species, level, evs: {spe: evs.spe + step}};
  const kinds = [
    () => ({kind: 'survive', attacker: foe(), ...fight()}),
    () => ({kind: 'survive', attacker: foe(), ...fight()}),
    () => ({kind: 'survive', attacker: foe(), ...fight(), turns: 2, partner: partner()}),
    () => ({kind: 'ko', defender: foe(), ...fight()}),
    () => ({kind: 'outspeed', target: rival}),
  ];
  const spareSteps = 5;
  const budget = STATS.reduce((sum, stat) => sum + evs[stat], step * spareSteps);
  const goals = Array.from({length: one([1, 2, 2, 3])}, () => one(kinds)());
  const request = {gen, pokemon, natures: [one(NATURES), one(NATURES)], budget, goals};
  return {request, trained: everyTraining(request, step, spareSteps), one};
}

test('seeded requests equal an exhaustive search', async context => {
  const random = seeded(SEED);
  const seen = {spent: 0, conflicts: 0, free: 0, tangled: 0};
  for (let index = 0; index < COUNT; index++) {
    const {request, trained, one} = draw(random);
    const scores = [];
    for (const goal of request.goals) {
      scores.push(await scoreAll(request.gen, trained, goal));
      // A chance that few spreads reach makes the goal bind.
      const reached = [...new Set(scores.at(-1))].filter(Boolean).sort((a, b) => b - a);
      goal.chance = goal.kind === 'outspeed' ? undefined : one(reached.slice(0, 6));
    }
    const body = JSON.stringify(request);
    const response = await fetch(`${server.url}/v1/pokemon/solve`, {method: 'POST', body});
    const reply = await response.json();
    if (/tie more than/.test(reply.errors?.[0].detail)) {
      seen.tangled++;
      continue;
    }
    const {nature, evs, conflict} = reply;
    const expected = answer(request.goals, trained, scores);
    assert.deepEqual(conflict ? {conflict} : {nature, evs}, expected, body);
    const isFree = STATS.every(stat => evs?.[stat] === request.pokemon.evs[stat]);
    seen[conflict ? 'conflicts' : isFree ? 'free' : 'spent']++;
  }
  context.diagnostic(JSON.stringify(seen));
  assert.ok(seen.spent >= COUNT / 5 && seen.conflicts >= COUNT / 10 && seen.tangled <= COUNT / 5);
});
