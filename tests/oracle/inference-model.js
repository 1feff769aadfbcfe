// /infer and /matrix as plain searches over @smogon/calc.
import calc from '@smogon/calc';

import {activated} from './pokemon/activation.js';
import {STATS, abilityOf, build, dex, genNumber} from './pokemon/contract.js';
import {skipIf} from './pokemon/staging.js';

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

// The HP that a use can take: all but the last, where that is held on to.
function lossesOf(result) {
  const {gen, attacker, defender, move, damage} = result;
  const isSturdy = defender.hasAbility('Sturdy') && gen.num !== 3 && gen.num !== 4 &&
    !attacker.hasAbility('Mold Breaker');
  const holdsOn = (defender.hasItem('Focus Sash') || isSturdy) &&
    defender.curHP() === defender.maxHP() && (!Array.isArray(damage[0]) || gen.num === 4);
  const most = defender.curHP() - Number(holdsOn || move.named('False Swipe'));
  return totalsOf(result).map(total => Math.min(total, most));
}

export function barOf(hp, max, gen) {
  if (hp <= 0 || hp === max) {
    return hp <= 0 ? 0 : 100;
  }
  return gen === 'champions'
    ? Math.max(Math.floor((100 * hp) / max), 1)
    : Math.min(Math.ceil((100 * hp) / max), 99);
}

export function matchupOf(gen, opponent, {attacker, defender, move, field, self, activate}) {
  const standing = {...opponent, ...self};
  standing.teraType = standing.isTerastallized === false ? undefined : standing.teraType;
  const sides = {attacker: attacker ?? standing, defender: defender ?? standing};
  return activated({gen, ...sides, move, field, activate});
}

function fits(gen, opponent, seen) {
  const request = matchupOf(gen, opponent, seen);
  if ('damage' in seen) {
    const result = calculate(request);
    return lossesOf(result).includes(seen.damage);
  }
  const max = build(request).defender.maxHP();
  return Array.from({length: max}, (_, index) => index + 1)
    .filter(hp => barOf(hp, max, gen) === (seen.fromPercent ?? 100))
    .some(curHP =>
      lossesOf(calculate({...request, defender: {...request.defender, curHP}})).some(
        total => barOf(curHP - total, max, gen) === seen.toPercent,
      ),
    );
}

export const stepsOf = gen =>
  gen === 'champions'
    ? Array.from({length: 33}, (_, index) => index)
    : Array.from({length: 64}, (_, index) => 4 * index);

// Tells whether training a stat changes any hit, with the others at their least or their most.
function matters(gen, opponent, open, stat, observations) {
  const most = stepsOf(gen).at(-1);
  const hits = evs => JSON.stringify(observations.map(seen => {
    const {damage, defender} = calculate(matchupOf(gen, {...opponent, evs}, seen));
    return [damage, defender.maxHP()];
  }));
  return [0, most].some(rest => {
    const evs = {...Object.fromEntries(open.map(other => [other, rest])), ...opponent.evs};
    return hits({...evs, [stat]: 0}) !== hits({...evs, [stat]: most});
  });
}

function candidate(gen, opponent, observations) {
  const totalOf = evs => Object.values(evs).reduce((sum, value) => sum + value, 0);
  const spare = (gen === 'champions' ? 66 : 510) - totalOf(opponent.evs);
  const steps = stepsOf(gen).filter(value => spare < 0 || value <= spare);
  const open = STATS.filter(stat => !(stat in opponent.evs));
  const tried = open.length > 2
    ? open.filter(stat => matters(gen, opponent, open, stat, observations))
    : open;
  skipIf(tried.length > 2, 'too many spreads');
  const spreads = tried.reduce(
    (partial, stat) => partial.flatMap(evs => steps.map(value => ({...evs, [stat]: value}))),
    [opponent.evs],
  );
  const fitting = spreads.filter(evs =>
    observations.every(seen => fits(gen, {...opponent, evs}, seen)));
  const limit = spare < 0 ? Infinity : totalOf(opponent.evs) + spare;
  const allowed = fitting.filter(spread => totalOf(spread) <= limit);
  const leastTotal = Math.min(...allowed.map(totalOf));
  const bounds = (found, untried) => Object.fromEntries(STATS.map(stat => {
    const values = stat in spreads[0] ? found.map(spread => spread[stat]) : untried;
    return [stat, {min: Math.min(...values), max: Math.max(...values)}];
  }));
  const evs = bounds(fitting, steps);
  const legalEvs = bounds(allowed, steps.filter(value => leastTotal + value <= limit));
  const share = allowed.length ? Number((fitting.length / spreads.length).toPrecision(12)) : 0;
  return {evs, legalEvs, leastTotal, share};
}

// Tries every spread of the stats that `pokemon.evs` leaves open; of more than two, those that
// matter. Throws a Skip.
export function infer({gen, pokemon, natures, items = [pokemon.item ?? null], ...rest}) {
  const {abilities = [abilityOf(genNumber(gen), pokemon)], observations} = rest;
  natures ??= pokemon.nature ? [pokemon.nature] : dex(9).natures.toSorted();
  return natures.flatMap(nature => items.flatMap(item => abilities.map(ability => {
    const opponent = {evs: {}, ...pokemon, nature, item: item ?? undefined, ability};
    return {nature, item, ability, ...candidate(gen, opponent, observations)};
  }))).filter(({share}) => share > 0);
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
