// /threats and /speeds as plain loops over the reference packages, one variant at a time.
import {readFileSync} from 'node:fs';

import calc from '@smogon/calc';

import {abilityOf, build, genNumber} from './contract.js';

const FORMATS = readFileSync(new URL('../../../data/smogon-formats.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map(line => JSON.parse(line));

export const formatOf = id => FORMATS.find(format => format.id === id);

const WEATHER = {
  'Drought': 'Sun', 'Orichalcum Pulse': 'Sun', 'Drizzle': 'Rain', 'Sand Stream': 'Sand',
  'Snow Warning': 'Snow',
};
const TERRAIN = {
  'Electric Surge': 'Electric', 'Hadron Engine': 'Electric', 'Grassy Surge': 'Grassy',
  'Misty Surge': 'Misty', 'Psychic Surge': 'Psychic',
};
const SWITCHED = ['Intimidate', 'Intrepid Sword', 'Dauntless Shield', 'Slow Start'];
const ORBS = {'Flame Orb': 'brn', 'Toxic Orb': 'tox'};
const FIGHTS_AS = {
  Palafin: {species: 'Palafin-Hero'},
  Terapagos: {species: 'Terapagos-Terastal', ability: 'Tera Shell'},
};
const SLOW = ['Brave', 'Quiet', 'Relaxed', 'Sassy'];
const NO_FIGURE = /^(Counter|Mirror Coat|Metal Burst|Beat Up|Fissure|Sheer Cold|Horn Drill)$/;

const sum = (list, of) => list.reduce((total, each) => total + of(each), 0);

function scaled(list) {
  const total = sum(list, ({share}) => share);
  return list.map(entry => ({...entry, share: entry.share / total}));
}

const common = list => scaled(list.filter(({share}, index) => index === 0 || share >= 0.01));

function setOf({gen, level}, species, {nature, evs}, item, ability) {
  const ivs = gen !== 'champions' && SLOW.includes(nature) && !evs.spe ? {spe: 0} : undefined;
  return {species, level, nature, evs, ivs, item: item ?? undefined, ability};
}

function variantsOf(format, {species, spreads, items, abilities}) {
  return scaled(spreads.slice(0, 12)).flatMap(spread => common(items).flatMap(item =>
    common(abilities).map(ability => ({
      set: {...setOf(format, species, spread, item.name, ability.name), ...FIGHTS_AS[species]},
      weight: spread.share * item.share * ability.share,
    }))));
}

// The format's six most used species, each with the most used of everything.
export function usualTeam(id) {
  const format = formatOf(id);
  return format.pokemon.slice(0, 6).map(({species, spreads, items, abilities, moves}) => ({
    ...setOf(format, species, spreads[0], items[0].name, abilities[0].name),
    moves: moves.slice(0, 4).map(({name}) => name),
  }));
}

const calculate = request => {
  const {g, attacker, defender, move, field} = build(request);
  return calc.calculate(g, attacker, defender, move, field);
};

function speedsOf(request) {
  const {attacker, defender} = calculate({...request, move: 'Surf'});
  return [attacker.stats.spe, defender.stats.spe];
}

// Writes out what entering the field sets. Of two weathers or terrains, the slower one's stands.
function enter({gen, gameType}, field, ...sides) {
  const [attacker, defender] = sides.map(set => ({
    ...set,
    abilityOn: SWITCHED.includes(set.ability),
    status: ORBS[set.item],
  }));
  const request = {gen, attacker, defender, field: {gameType, ...field}};
  for (const [key, table] of Object.entries({weather: WEATHER, terrain: TERRAIN})) {
    const [own, other] = sides.map(set => table[abilityOf(genNumber(gen), set)]);
    const calm = {...request, attacker: sides[0], defender: sides[1]};
    const [ownSpeed, otherSpeed] = own && other ? speedsOf(calm) : [];
    request.field[key] ??= ownSpeed < otherSpeed ? own : other ?? own;
  }
  if (request.field.weather === 'Snow' && gen < 9) {
    request.field.weather = 'Hail';
  }
  return request;
}

const swapped = field =>
  ({...field, attackerSide: field.defenderSide, defenderSide: field.attackerSide});

const opponentsOf = (format, {top, opponents}) =>
  opponents?.map(name => format.pokemon.find(({species}) => species === name)) ??
    format.pokemon.slice(0, top ?? 50);

const built = new WeakMap();

// The library's own range and estimate of a KO. Two Pokémon are built once for all their moves.
export function libraryBlow({move, ...bout}) {
  if (!built.has(bout.field)) {
    built.set(bout.field, build({...bout, move}));
  }
  const {g, attacker, defender, field} = built.get(bout.field);
  const {ability, item} = attacker;
  const used = new calc.Move(g, move, {ability, item});
  const result = calc.calculate(g, attacker, defender, used, field);
  const percents = result.range().map(hp => Math.floor((1000 * hp) / result.defender.maxHP()) / 10);
  const {n, chance} = percents[1] > 0 ? result.kochance(false) : {};
  return {minPercent: percents[0], maxPercent: percents[1], koChance: n === 1 ? chance ?? 0 : 0};
}

// `judge` gives the blow of one /damage request. Where it gives undefined, so does the sum.
export function threats({format: id, team, field = {}, ...request}, judge) {
  const format = formatOf(id);
  const weigh = (bouts, move) => {
    if (new calc.Move(genNumber(format.gen), move).category === 'Status' || NO_FIGURE.test(move)) {
      return null;
    }
    const blows = bouts.map(({bout, weight}) => ({weight, ...judge({...bout, move})}));
    return blows.some(blow => blow.koChance === undefined) ? undefined : {
      minPercent: Math.min(...blows.map(blow => blow.minPercent)),
      maxPercent: Math.max(...blows.map(blow => blow.maxPercent)),
      koChance: sum(blows, blow => blow.weight * blow.koChance),
    };
  };
  const meet = (member, entry) => {
    const variants = variantsOf(format, entry);
    const own = variants.map(({set, weight}) =>
      ({weight, bout: enter(format, field, member, set)}));
    const theirs = variants.map(({set, weight}) =>
      ({weight, bout: enter(format, swapped(field), set, member)}));
    const leads = own.map(({bout, weight}) => {
      const [speed, other] = speedsOf(bout);
      return {weight, lead: (other - speed) * (field.isTrickRoom ? -1 : 1)};
    });
    return {
      faster: sum(leads, ({lead, weight}) => (lead > 0 ? weight : 0)),
      tied: sum(leads, ({lead, weight}) => (lead === 0 ? weight : 0)),
      taken: entry.moves.map(({name}) => weigh(theirs, name)),
      dealt: member.moves.map(name => weigh(own, name)),
    };
  };
  return opponentsOf(format, request).map(entry =>
    ({species: entry.species, against: team.map(member => meet(member, entry))}));
}

export function speeds({format: id, field = {}, ...request}) {
  const format = formatOf(id);
  const entries = opponentsOf(format, request);
  const total = sum(entries, ({usage}) => usage);
  const bystander = {species: 'Snorlax', ability: 'Thick Fat'};
  const tiers = entries.flatMap(entry => {
    const shares = new Map();
    for (const {set, weight} of variantsOf(format, entry)) {
      const [speed] = speedsOf(enter(format, swapped(field), set, bystander));
      shares.set(speed, (shares.get(speed) ?? 0) + (weight * entry.usage) / total);
    }
    return [...shares].map(([speed, share]) => ({speed, species: entry.species, share}));
  });
  return tiers.toSorted((one, other) => other.speed - one.speed);
}
