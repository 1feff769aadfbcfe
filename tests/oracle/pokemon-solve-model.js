// /solve as a plain search of every nature and spread, and its goals as @smogon/calc scores them.
import {calculate} from './inference-model.js';
import {STATS} from './pokemon/contract.js';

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

export function answer(goals, trained, scores) {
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

// Returns the chance that `turns` rolls come to at least `hp`.
function chanceToTake(hp, rolls, turns) {
  if (turns * Math.min(...rolls) >= hp || turns * Math.max(...rolls) < hp) {
    return Number(turns * Math.min(...rolls) >= hp);
  }
  const chances = rolls.map(roll => chanceToTake(hp - roll, rolls, turns - 1));
  return chances.reduce((sum, chance) => sum + chance) / rolls.length;
}

// Only for goals that the rolls alone decide: nothing may change from one hit to the next.
export function scoreByLibrary(gen, pokemon, {kind, self, target, turns, ...rest}) {
  const standing = {...pokemon, ...self};
  if (kind === 'outspeed') {
    const race = calculate({gen, attacker: standing, defender: target, move: 'Surf'});
    return Number(race.attacker.stats.spe > race.defender.stats.spe);
  }
  const result = calculate({gen, ...rest, [kind === 'ko' ? 'attacker' : 'defender']: standing});
  const koChance = chanceToTake(result.defender.maxHP(), [result.damage].flat(), turns);
  return kind === 'ko' ? koChance : 1 - koChance;
}
