// /solve against a plain search of every nature and every spread of all six stats, which asks
// /odds and /damage about each, or else @smogon/calc alone. Budgets are small, so that the search
// assumes nothing. SOLVE_SEED and SOLVE_COUNT choose other requests.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {seeded} from './pokemon-odds-draw.js';
import {answer, everyTraining, scoreByLibrary} from './pokemon-solve-model.js';
import {STATS, dex, genNumber, names} from './pokemon/contract.js';
import {startServer} from './server.js';

const SEED = Number(process.env.SOLVE_SEED ?? 1);
const COUNT = Number(process.env.SOLVE_COUNT ?? 24);
const BATCH = 100;

const SPECIES = ['Garchomp', 'Gardevoir', 'Charizard', 'Gyarados', 'Snorlax', 'Clefable'];
const MOVES = [
  'Surf', 'Crunch', 'Rock Blast', 'Foul Play', 'Body Press', 'Psyshock', 'Gyro Ball', 'Super Fang',
  'Hard Press', 'Knock Off', 'Acid Spray', 'Overheat', 'Shell Side Arm', 'Final Gambit',
  'Stone Edge',
];
const ITEMS = [undefined, undefined, 'Sitrus Berry', 'Sitrus Berry', 'Leftovers', 'Focus Sash'];
// With these, every hit is like the one before it.
const STEADY_MOVES = [
  'Surf', 'Crunch', 'Foul Play', 'Body Press', 'Psyshock', 'Gyro Ball', 'Stone Edge', 'Moonblast',
];
const STEADY_ITEMS = [undefined, undefined, 'Choice Band', 'Assault Vest', 'Expert Belt'];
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

async function scoreByService(gen, trained, goal) {
  const scores = [];
  for (let first = 0; first < trained.length; first += BATCH) {
    const requests = trained.slice(first, first + BATCH).map(each => question(gen, each, goal));
    const {results} = await post('/v1/batch', {requests});
    scores.push(...results.map(({body}) => score(goal.kind, body)));
  }
  return scores;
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
  return requestOf({gen, step, pokemon, kinds, one});
}

function drawSteady(random) {
  const one = values => values[Math.floor(random() * values.length)];
  const gen = one([4, 5, 6, 7, 8, 9, 9, 'champions']);
  const [step, level] = gen === 'champions' ? [1, 50] : [4, one([50, 100, 100])];
  const evs = Object.fromEntries(STATS.map(stat => [stat, step * one([0, 0, 1, 7, 10])]));
  const {items, moves} = dex(genNumber(gen));
  const known = (all, values) => one(values.filter(value => !value || all.includes(value)));
  const foe = () => ({species: one(SPECIES), level, item: known(items, STEADY_ITEMS)});
  const pokemon = {...foe(), evs};
  // Draws fights until the rolls leave one in doubt.
  const fight = (kind, role) => {
    const goal = {
      kind,
      [role]: foe(),
      move: known(names(moves), STEADY_MOVES),
      turns: one([1, 2, 3]),
      field: {weather: one([undefined, 'Rain']), defenderSide: {isReflect: random() < 0.2}},
      self: one([undefined, {boosts: {atk: 1, spd: -1}}]),
    };
    const chance = scoreByLibrary(gen, pokemon, goal);
    return chance > 0 && chance < 1 ? goal : fight(kind, role);
  };
  const rival = {species: pokemon.species, level, evs: {spe: evs.spe + step}};
  const kinds = [
    () => fight('survive', 'attacker'),
    () => fight('survive', 'attacker'),
    () => fight('ko', 'defender'),
    () => ({kind: 'outspeed', target: rival}),
  ];
  return requestOf({gen, step, pokemon, kinds, one});
}

// The Pokémon's highest stats are so close that a step or two moves the boost.
function drawParadox(random) {
  const one = values => values[Math.floor(random() * values.length)];
  const level = one([50, 100]);
  const evs = Object.fromEntries(STATS.map(stat => [stat, 4 * one([0, 0, 1, 2])]));
  const species = one(['Flutter Mane', 'Great Tusk', 'Mew', 'Mew']);
  const item = one(['Booster Energy', 'Booster Energy', 'Sitrus Berry']);
  const pokemon = {species, level, evs, item, ability: 'Protosynthesis', boostedStat: 'auto'};
  const foe = () => ({species: one(SPECIES), level});
  const setting = () => ({
    field: {
      weather: one([undefined, 'Sun', 'Sun']),
      isWonderRoom: random() < 0.15,
      isTrickRoom: random() < 0.2,
    },
    self: one([undefined, undefined, {boosts: {[one(STATS.slice(1))]: -1}}, {boostedStat: 'spd'}]),
  });
  const luck = {crits: true, accuracy: false};
  // Draws fights until the rolls leave one in doubt.
  const fight = (kind, role) => {
    const goal = {kind, [role]: foe(), move: one(STEADY_MOVES), turns: one([2, 3]), ...setting()};
    const chance = scoreByLibrary(9, pokemon, goal);
    return chance > 0 && chance < 1 ? {...goal, ...luck} : fight(kind, role);
  };
  const kinds = [
    () => fight('survive', 'attacker'),
    () => fight('survive', 'attacker'),
    () => fight('ko', 'defender'),
    () => ({kind: 'outspeed', target: {species, level, evs: {spe: 100}}, ...setting()}),
  ];
  // A nature that raises a stat mostly settles the boost by itself.
  const natures = ['Serious', 'Hardy', 'Docile', 'Bold'];
  return requestOf({gen: 9, step: 4, pokemon, kinds, one, natures});
}

function requestOf({gen, step, pokemon, kinds, one, natures = NATURES}) {
  const spareSteps = 5;
  const budget = STATS.reduce((sum, stat) => sum + pokemon.evs[stat], step * spareSteps);
  const goals = Array.from({length: one([1, 2, 2, 3])}, () => one(kinds)());
  const request = {gen, pokemon, natures: [one(natures), one(natures)], budget, goals};
  return {request, trained: everyTraining(request, step, spareSteps), one};
}

// The nearest miss meets each goal that it can beside the earlier ones, and does best at the next.
function checkNearest({goals}, trained, scores, nearest, body) {
  const meets = (goal, spread) => scores[goal][spread] >= (goals[goal].chance ?? 1) - 1e-12;
  const own = trained.findIndex(({nature, evs}) =>
    nature === nearest.nature && STATS.every(stat => evs[stat] === nearest.evs[stat]));
  let left = [...trained.keys()];
  let missed;
  for (const goal of goals.keys()) {
    const meeting = left.filter(spread => meets(goal, spread));
    left = meeting.length > 0 ? meeting : left;
    missed ??= meeting.length > 0 ? undefined : goal;
  }
  assert.ok(left.includes(own), body);
  assert.ok(left.every(spread => scores[missed][spread] <= scores[missed][own] + 1e-4), body);
}

async function agree(context, drawRequest, scoreAll) {
  const random = seeded(SEED);
  const seen = {spent: 0, conflicts: 0, free: 0, tangled: 0};
  for (let index = 0; index < COUNT; index++) {
    const {request, trained, one} = drawRequest(random);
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
    if (conflict) {
      checkNearest(request, trained, scores, reply.nearest, body);
    }
    const isFree = STATS.every(stat => evs?.[stat] === request.pokemon.evs[stat]);
    seen[conflict ? 'conflicts' : isFree ? 'free' : 'spent']++;
  }
  context.diagnostic(JSON.stringify(seen));
  assert.ok(seen.spent >= COUNT / 5 && seen.conflicts >= COUNT / 10 && seen.tangled <= COUNT / 5);
}

test('seeded requests equal an exhaustive search', context => agree(context, draw, scoreByService));

test('so do those in which the EVs choose the boosted stat', context =>
  agree(context, drawParadox, scoreByService));

test('they equal one that the library scores', context =>
  agree(context, drawSteady, (gen, trained, goal) =>
    trained.map(pokemon => scoreByLibrary(gen, pokemon, goal))));
