// /solve as a plain search of every nature and spread, and its goals as @smogon/calc scores them.
import {calculate} from './inference-model.js';
import {STATS, build} from './pokemon/contract.js';
import {skipIf} from './pokemon/staging.js';

// Every way to spend exactly `steps`, the most in the earliest stat first.
function* spendings(steps, count) {
  for (let taken = steps; taken >= (count > 1 ? 0 : steps); taken--) {
    for (const rest of count > 1 ? spendings(steps - taken, count - 1) : [[]]) {
      yield [taken, ...rest];
    }
  }
}

// Every trained Pokémon, in the order in which ties are settled.
export function everyTraining({pokemon, natures}, step, spareSteps) {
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

const meets = (goal, score) => score >= (goal.chance ?? 1) - 1e-12;

export function answer(goals, trained, scores) {
  const firstToMeet = indexes =>
    trained.find((_, each) =>
      indexes.every(index => meets(goals[index], scores[index][each])));
  const best = firstToMeet([...goals.keys()]);
  if (best) {
    return {nature: best.nature, evs: best.evs};
  }
  const sets = goals.flatMap((_, size) => [...subsets(size + 1, 0, goals.length)]);
  return {conflict: sets.find(indexes => !firstToMeet(indexes))};
}

// Returns the chance that `turns` rolls come to at least `hp`.
function chanceToTake(hp, rolls, turns) {
  if (turns * Math.min(...rolls) >= hp || turns * Math.max(...rolls) < hp) {
    return Number(turns * Math.min(...rolls) >= hp);
  }
  const chances = rolls.map(roll => chanceToTake(hp - roll, rolls, turns - 1));
  return chances.reduce((sum, chance) => sum + chance) / rolls.length;
}

function race(gen, attacker, target, field) {
  const defender = typeof target === 'string' ? {species: target} : target;
  const result = calculate({gen, attacker, defender, move: 'Surf', field});
  return {speed: result.attacker.stats.spe, targetSpeed: result.defender.stats.spe};
}

// Only for goals that the rolls alone decide: nothing may change from one hit to the next.
export function scoreByLibrary(gen, pokemon, {kind, self, target, turns = 1, ...rest}) {
  const standing = {...pokemon, ...self};
  if (kind === 'outspeed') {
    const {speed, targetSpeed} = race(gen, standing, target, rest.field);
    return Number(rest.field?.isTrickRoom ? speed < targetSpeed : speed > targetSpeed);
  }
  const result = calculate({gen, ...rest, [kind === 'ko' ? 'attacker' : 'defender']: standing});
  const koChance = chanceToTake(result.defender.maxHP(), [result.damage].flat(), turns);
  return kind === 'ko' ? koChance : 1 - koChance;
}

// Returns the stats on which the goals can depend, where no move or ability reads another.
function statsOf(gen, pokemon, {kind, ...goal}) {
  if (kind === 'outspeed') {
    return pokemon.boostedStat ? STATS.slice(1) : ['spe'];
  }
  const {category} = build({gen, attacker: pokemon, defender: pokemon, ...goal}).move;
  const [attack, defense] = category === 'Physical' ? ['atk', 'def'] : ['spa', 'spd'];
  return kind === 'ko' ? [attack] : ['hp', defense];
}

const SPREADS_MAX = 30000;

// Yields each Pokémon with EVs added to `stats`, in the order in which ties are settled.
function* trainings({gen, pokemon, natures, budget}, stats) {
  const [step, most, total] = gen === 'champions' ? [1, 32, 66] : [4, 252, 510];
  const least = STATS.map(stat => [stat, step * Math.ceil((pokemon.evs?.[stat] ?? 0) / step)]);
  const spare = (budget ?? total) - least.reduce((sum, [, value]) => sum + value, 0);
  for (let steps = 0; steps <= Math.min(spare, stats.length * most) / step; steps++) {
    for (const nature of natures ?? [pokemon.nature ?? 'Serious']) {
      for (const spent of spendings(steps, stats.length)) {
        const added = stat => step * (spent[stats.indexOf(stat)] ?? 0);
        const evs = least.map(([stat, value]) => [stat, value + added(stat)]);
        if (evs.every(([, value]) => value <= most)) {
          yield {...pokemon, nature, evs: Object.fromEntries(evs)};
        }
      }
    }
  }
}

// Returns the first Pokémon to meet the goals, if there is one.
function firstToMeet(request, goals) {
  const {gen, pokemon} = request;
  const needs = goals.map(goal => statsOf(gen, pokemon, goal));
  const scores = new Map();
  const scoreOf = (trained, index) => {
    const key = [index, trained.nature, needs[index].map(stat => trained.evs[stat])].join();
    return scores.get(key) ?? scores.set(key, scoreByLibrary(gen, trained, goals[index])).get(key);
  };
  let tried = 0;
  for (const trained of trainings(request, STATS.filter(stat => needs.flat().includes(stat)))) {
    skipIf(++tried > SPREADS_MAX, 'too many spreads');
    if (goals.every((goal, index) => meets(goal, scoreOf(trained, index)))) {
      return trained;
    }
  }
  return undefined;
}

// The reply to a request whose goals the rolls alone decide. Throws a Skip.
export function solve(given) {
  const pokemon = typeof given.pokemon === 'string' ? {species: given.pokemon} : given.pokemon;
  const request = {...given, pokemon};
  const {gen, goals} = request;
  skipIf(goals.some(goal => goal.partner || goal.crits || (goal.turns > 1 && pokemon.item)),
    'more than the rolls decides it');
  const best = firstToMeet(request, goals);
  if (!best) {
    const sets = goals.flatMap((_, size) => [...subsets(size + 1, 0, goals.length)]);
    const conflict = sets.find(set => !firstToMeet(request, set.map(index => goals[index])));
    return {feasible: false, conflict};
  }
  return {
    feasible: true,
    nature: best.nature,
    evs: best.evs,
    total: STATS.reduce((sum, stat) => sum + best.evs[stat], 0),
    stats: build({gen, attacker: best, defender: best, move: 'Surf'}).attacker.rawStats,
    goals: goals.map(goal => (goal.kind === 'outspeed'
      ? race(gen, best, goal.target, goal.field)
      : {chance: scoreByLibrary(gen, best, goal)})),
  };
}
