// /infer and /matrix as plain searches over @smogon/calc.
import calc from '@smogon/calc';

import {STATS, build} from './pokemon/contract.js';

export function calculate(request) {
  const {g, attacker, defender, move, field} = build(request);
  return calc.calculate(g, attacker, defender, move, field);
}

function totalsOf({damage}) {
  const hits = Array.isArray(damage[0]) ? damage : [[damage].flat()];
  return hits.reduce(
    (sums, rolls) => [...new Set(sums.flatMap(sum => rolls.map(roll => sum + roll)))],
    [0],
  );
}

export function barOf(hp, max, gen) {
  if (hp <= 0 || hp === max) {
    return hp <= 0 ? 0 : 100;
  }
  return gen === 'champions'
    ? Math.max(Math.floor((100 * hp) / max), 1)
    : Math.min(Math.ceil((100 * hp) / max), 99);
}

export function matchupOf(gen, opponent, {attacker, defender, move, field, self}) {
  const standing = {...opponent, ...self};
  return {gen, attacker: attacker ?? standing, defender: defender ?? standing, move, field};
}

function fits(gen, opponent, seen) {
  const request = matchupOf(gen, opponent, seen);
  if ('damage' in seen) {
    const result = calculate(request);
    return totalsOf(result).some(total => Math.min(total, result.defender.curHP()) === seen.damage);
  }
  const max = build(request).defender.maxHP();
  return Array.from({length: max}, (_, index) => index + 1)
    .filter(hp => barOf(hp, max, gen) === (seen.fromPercent ?? 100))
    .some(curHP =>
      totalsOf(calculate({...request, defender: {...request.defender, curHP}})).some(
        total => barOf(curHP - total, max, gen) === seen.toPercent,
      ),
    );
}

export const stepsOf = gen =>
  gen === 'champions'
    ? Array.from({length: 33}, (_, index) => index)
    : Array.from({length: 64}, (_, index) => 4 * index);

// Tries every spread of the stats that `pokemon.evs` leaves open.
export function infer({gen, pokemon, natures, items = [null], observations}) {
  const spreads = STATS.filter(stat => !(stat in pokemon.evs)).reduce(
    (partial, stat) => partial.flatMap(evs => stepsOf(gen).map(value => ({...evs, [stat]: value}))),
    [pokemon.evs],
  );
  return natures.flatMap(nature =>
    items.flatMap(item => {
      const fitting = spreads.filter(evs =>
        observations.every(seen =>
          fits(gen, {...pokemon, nature, item: item ?? undefined, evs}, seen),
        ),
      );
      const evs = Object.fromEntries(
        STATS.map(stat => {
          const values = fitting.map(spread => spread[stat]);
          return [stat, {min: Math.min(...values), max: Math.max(...values)}];
        }),
      );
      const share = Number((fitting.length / spreads.length).toPrecision(9));
      return fitting.length ? [{nature, item, evs, share}] : [];
    }),
  );
}

function blows(gen, attacker, defender, field) {
  return attacker.moves.map(move => {
    const result = calculate({gen, attacker, defender, move, field});
    const [min, max] = result.range();
    return {min, max, text: max ? result.kochance().text : ''};
  });
}

export function matrix({gen, team, opponents, field = {}}) {
  const swapped = {...field, attackerSide: field.defenderSide, defenderSide: field.attackerSide};
  return team.map(own =>
    opponents.map(other => ({
      dealt: blows(gen, own, other, field),
      taken: blows(gen, other, own, swapped),
    })),
  );
}

const set = (species, item, nature, evs, moves) => ({
  species,
  item,
  nature,
  evs,
  moves: moves.split(', '),
});
const physical = {atk: 252, spe: 252};
const special = {spa: 252, spe: 252};
const bulky = {hp: 252, def: 252};
export const TEAM = [
  set('Garchomp', 'Life Orb', 'Jolly', physical, 'Earthquake, Outrage, Stone Edge, Swords Dance'),
  set('Latios', 'Choice Specs', 'Timid', special, 'Draco Meteor, Psyshock, Surf, Thunderbolt'),
  set('Corviknight', 'Leftovers', 'Impish', bulky, 'Brave Bird, Body Press, U-turn, Roost'),
  set('Heatran', 'Air Balloon', 'Modest', special, 'Lava Plume, Earth Power, Flash Cannon, Taunt'),
  set(
    'Weavile',
    'Choice Band',
    'Jolly',
    physical,
    'Night Slash, Icicle Crash, Ice Shard, Low Kick',
  ),
  set('Blissey', 'Leftovers', 'Bold', bulky, 'Seismic Toss, Ice Beam, Flamethrower, Soft-Boiled'),
];
