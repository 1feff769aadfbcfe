// Random requests, steered by recipes.txt towards the interactions that have rules.
import {readFileSync} from 'node:fs';

import calc from '@smogon/calc';
import items from '@smogon/calc/dist/items.js';

import {
  FIELD_FLAGS,
  SIDE_FLAGS,
  STATS,
  STATUSES,
  TERRAIN,
  WEATHER,
  dex,
  has,
  memo,
  names,
  toId,
  within,
} from './contract.js';

const {getBerryResistType, getItemBoostType} = items;

const RECIPES = readFileSync(new URL('recipes.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter(line => line && !line.startsWith('#'))
  .map(line =>
    line.split(';').map(term => {
      const [key, values = 'true'] = term.split('=');
      return [
        key,
        values.split('|').map(value => (/^(true|\d+)$/.test(value) ? JSON.parse(value) : value)),
      ];
    }),
  );

const SIGNATURE_Z = `Clanging Scales:Kommonium,Darkest Lariat:Incinium,Giga Impact:Snorlium,
Moongeist Beam:Lunalium,Photon Geyser:Ultranecrozium,Play Rough:Mimikium,Psychic:Mewnium,
Sparkling Aria:Primarium,Spectral Thief:Marshadium,Spirit Shackle:Decidium,Stone Edge:Lycanium,
Sunsteel Strike:Solganium,Volt Tackle:Pikanium,Nature's Madness:Tapunium,Thunderbolt:Aloraichium,
Thunderbolt:Pikashunium`
  .split(/,\n?/)
  .map(pair => pair.split(':'));

const ALWAYS_LEFT_OUT = {'Triple Kick': '23456', 'Gyro Ball': '4'};

// What a generation draws from: its recipes, and the names that the library's mechanics mention.
const pools = memo(g => {
  const d = dex(g);
  const file = ['champions', 'gen12', 'gen12', 'gen3', 'gen4', 'gen56', 'gen56'][g] ?? 'gen789';
  const source = [`mechanics/${file}`, 'mechanics/util', 'desc']
    .map(path => readFileSync(new URL(import.meta.resolve(`@smogon/calc/dist/${path}.js`)), 'utf8'))
    .join('')
    .replaceAll('\\', '');
  const mentioned = name => source.includes(`'${name}'`);
  const moves = d.moves.filter(move => !move.isZ && !move.isMax);
  const attacks = moves.filter(move => move.category !== 'Status');
  const exists = (key, value) => {
    if (key === 'move') {
      return names(moves).includes(value) && !ALWAYS_LEFT_OUT[value]?.includes(g);
    }
    if (key === 'm.useZ') {
      return g === 7;
    }
    // The library ignores it in gens 1-2.
    if (key === 'm.timesUsed') {
      return g !== 1 && g !== 2;
    }
    if (key === 'type' || key === 'd.type') {
      return d.types.includes(value);
    }
    if (key === 'berry' || key === 'typeItem') {
      return d.items.some(key === 'berry' ? getBerryResistType : getItemBoostType);
    }
    if (!key.includes('.') || /\.(hp|boosts|nfe)$/.test(key)) {
      return true;
    }
    return has(g, key.split('.')[1], value);
  };
  const recipes = RECIPES.map(recipe =>
    recipe.map(([key, values]) => [key, values.filter(value => exists(key, value))]),
  ).filter(recipe => recipe.every(([, values]) => values.length));
  return {
    recipes,
    moves,
    attacks,
    notableMoves: attacks.filter(move => mentioned(move.name) && exists('move', move.name)),
    abilities: d.abilities.filter(mentioned),
    items: d.items.filter(mentioned),
  };
});

function assign(request, key, value) {
  const [owner, name] = key.split('.');
  const path = {
    a: ['attacker'],
    d: ['defender'],
    m: ['move'],
    f: ['field'],
    as: ['field', 'attackerSide'],
    ds: ['field', 'defenderSide'],
  }[owner];
  path.reduce((object, step) => (object[step] ??= {}), request)[name] = value;
  return request;
}

// A 32-bit counter through an integer hash.
export function randomSource(seed) {
  let state = Math.imul(seed, 0x85ebca6b) >>> 0;
  const next = () => {
    let x = (state = (state + 0x9e3779b9) >>> 0);
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return ((x ^ (x >>> 15)) >>> 0) / 2 ** 32;
  };
  return {
    odds: p => next() < p,
    int: (lo, hi) => lo + Math.floor(next() * (hi - lo + 1)),
    pick: list => list[Math.floor(next() * list.length)],
  };
}

function drawMove(g, want, {odds, pick}) {
  const p = pools(g);
  const has = (move, flag) =>
    flag === 'spread' ? move.target?.startsWith('allAdjacent') : move.flags[flag] || move[flag];
  const fits = move =>
    (!want.type || move.type === want.type) &&
    (!want.flag || has(move, want.flag)) &&
    (!want.category || (move.category ?? want.category) === want.category) &&
    !(want['m.timesUsed'] && move.multihit);
  if (want.move) {
    return dex(g).moves.find(move => move.name === want.move);
  }
  return (
    pick((odds(0.06) ? p.moves : odds(0.2) ? p.notableMoves : p.attacks).filter(fits)) ??
    pick(p.attacks)
  );
}

function drawTraining(g, mon, attacking, {odds, int, pick}) {
  const old = g === 1 || g === 2;
  const paired = table => {
    if ('spa' in table || 'spd' in table) {
      table.spa = table.spd = table.spa ?? table.spd;
    }
    return table;
  };
  const some = draw =>
    Object.fromEntries(STATS.filter(() => odds(0.5)).map(stat => [stat, draw()]));
  if (old && odds(0.15)) {
    mon.evs = paired(some(() => 4 * int(0, 63)));
  }
  if (!old && odds(0.8)) {
    const cap = g ? 252 : 32;
    let left = g ? 508 : 66;
    mon.evs = {};
    for (const stat of new Set([
      ...(attacking ? [pick(['atk', 'spa'])] : ['hp', pick(['def', 'spd'])]),
      pick(STATS),
      pick(STATS),
    ])) {
      const points = Math.min(left, odds(0.6) ? cap : int(0, cap));
      if (points) {
        left -= mon.evs[stat] = points;
      }
    }
  }
  if (g && odds(0.15)) {
    mon.ivs = (old ? paired : table => table)(some(() => int(0, 31)));
  }
}

function drawPokemon(g, species, level, move, attacking, random) {
  const {odds, int, pick} = random;
  const d = dex(g);
  const p = pools(g);
  const old = g === 1 || g === 2;
  const mon = {species: species.name};
  if (g && level !== 100) {
    mon.level = level;
  }
  if (!old && odds(0.6)) {
    mon.ability = pick(odds(0.8) ? p.abilities : d.abilities);
  }
  if (!old && odds(0.15)) {
    mon.abilityOn = true;
  }
  if (g !== 1 && odds(0.55)) {
    mon.item = pick(odds(0.75) ? p.items : d.items);
  }
  if (!old && odds(0.7)) {
    mon.nature = pick(d.natures);
  }
  if (!old && !species.gender && odds(0.2)) {
    mon.gender = pick(['M', 'F']);
  }
  drawTraining(g, mon, attacking, random);
  if (odds(0.12)) {
    mon.status = pick(STATUSES);
  }
  if (g === 9 && odds(0.2)) {
    mon.teraType = odds(0.5) && attacking ? move.type.replace('???', 'Stellar') : pick(d.types);
  }
  if (g === 8 && !attacking && odds(0.12)) {
    mon.isDynamaxed = species.canGigantamax && odds(0.7) ? 'gmax' : true;
    if (odds(0.3)) {
      mon.dynamaxLevel = int(0, 10);
    }
  }
  if (odds(0.01)) {
    mon.overrides = pick([
      {baseStats: {atk: int(5, 200), def: int(5, 200)}},
      {weightkg: int(1, 9999) / 10},
    ]);
  }
  return mon;
}

function drawWants(g, {pick}) {
  const d = dex(g);
  const p = pools(g);
  const want = {};
  for (let n = pick([0, 1, 1, 1, 1, 2, 2]); n > 0; n--) {
    for (const [key, values] of pick(p.recipes)) {
      want[key] = pick(values);
    }
  }
  if (want.signature) {
    [want.move, want['a.item']] = pick(SIGNATURE_Z).map((name, i) => (i ? `${name} Z` : name));
  }
  if (want.gmax) {
    const species = pick(
      d.species.filter(s => s.canGigantamax && d.moves.some(move => move.name === s.canGigantamax)),
    );
    Object.assign(want, {
      'a.species': species.name,
      'a.isDynamaxed': 'gmax',
      'm.overrideMove': species.canGigantamax,
      type: d.moves.find(move => move.name === species.canGigantamax).type,
    });
  }
  return want;
}

function drawMatchup(g, want, move, random) {
  const {odds, int, pick} = random;
  const d = dex(g);
  const row = d.chart.get(toId(move.type)).effectiveness;
  const matchup = s => s.types.reduce((product, type) => product * row[type], 1);
  const species = (name, test) =>
    d.species.find(s => s.name === name) ?? pick(d.species.filter(test)) ?? pick(d.species);
  const stab = odds(0.5);
  const mayBeImmune = want['d.type'] || odds(0.25);
  const level = pick([100, 100, 100, 50, 50, 5, int(1, 100)]);
  const attacker = species(want['a.species'], s => !stab || s.types.includes(move.type));
  const defender = species(
    want['d.species'],
    s =>
      (!want['d.type'] || s.types.includes(want['d.type'])) &&
      (!want['d.nfe'] || s.nfe) &&
      (want.weak
        ? matchup(s) > 1
        : (!want.resists || matchup(s) < 1) && (mayBeImmune || matchup(s))),
  );
  const request = {
    gen: g || 'champions',
    attacker: drawPokemon(g, attacker, level, move, true, random),
    defender: drawPokemon(g, defender, odds(0.92) ? level : int(1, 100), move, false, random),
    move: {name: move.name},
  };
  return request;
}

function drawField(g, set, {odds, int, pick}) {
  if (g !== 1 && g !== 2 && odds(0.25)) {
    set('f.gameType', 'Doubles');
  }
  if (odds(0.25)) {
    set('f.weather', pick(within(WEATHER, g)));
  }
  if (odds(0.2)) {
    set('f.terrain', pick(within(TERRAIN, g)));
  }
  if (g !== 1 && odds(0.06)) {
    set('ds.spikes', int(1, g === 2 ? 1 : 3));
  }
  for (const flag of within(FIELD_FLAGS, g)) {
    if (odds(0.02)) {
      set(`f.${flag}`, true);
    }
  }
  for (const flag of within(SIDE_FLAGS, g)) {
    if (odds(flag === 'isProtected' ? 0.005 : 0.03)) {
      set(`ds.${flag}`, true);
    }
    if (odds(0.02)) {
      set(`as.${flag}`, true);
    }
  }
}

function drawConditions(g, want, move, request, {odds, int, pick}) {
  const d = dex(g);
  const set = (key, value) => value !== undefined && assign(request, key, value);
  const losesCrit = want['m.timesUsed'] ? g === 0 || g > 4 : move.multihit && (g === 5 || g === 6);
  if (odds(0.15) && !losesCrit) {
    set('m.isCrit', true);
  }
  if (Array.isArray(move.multihit) && odds(0.6)) {
    set('m.hits', int(...move.multihit));
  }
  if (move.multiaccuracy && odds(0.6)) {
    set('m.hits', int(1, move.multihit));
  }
  if (g === 7 && move.zMove && odds(0.1)) {
    set('m.useZ', true);
  }
  if (g === 8 && odds(0.1)) {
    set('m.useMax', true);
  }
  if (odds(0.02) && move.basePower) {
    set('m.overrides', pick([{basePower: int(10, 250)}, {target: 'normal'}]));
  }
  drawField(g, set, {odds, int, pick});
  if (want.typeItem) {
    set(
      'a.item',
      pick(
        d.items.filter(item => getItemBoostType(item) === move.type || item === `${move.type} Gem`),
      ),
    );
  }
  if (want.berry) {
    set(
      'd.item',
      d.items.find(item => getBerryResistType(item) === move.type),
    );
  }
  if (want.anyItem) {
    set('a.item', pick(d.items));
  }
  for (const key in want) {
    if (key.includes('.') && !/\.(hp|boosts|nfe|type)$/.test(key)) {
      set(key, want[key]);
    }
  }
  if (request.move.useMax) {
    request.attacker.isDynamaxed ??= true;
  }
}

function drawState(g, want, request, {odds, int}) {
  for (const [role, mon] of [
    ['a', request.attacker],
    ['d', request.defender],
  ]) {
    if (want[`${role}.boosts`] || odds(0.2)) {
      mon.boosts = Object.fromEntries(
        STATS.slice(1)
          .filter(() => odds(0.6))
          .map(stat => [stat, odds(0.7) ? int(-2, 2) : int(-6, 6)]),
      );
      if (g === 1) {
        mon.boosts.spa = mon.boosts.spd = mon.boosts.spa ?? 0;
      }
    }
    if (mon.status === 'tox' && odds(0.85)) {
      mon.toxicCounter = int(1, 6);
    }
    const band = want[`${role}.hp`] ?? (odds(0.15) && 'any');
    if (band) {
      const max = new calc.Pokemon(g, mon.species, mon).maxHP(true);
      const top = Math.floor(max / {low: 3, half: 2, any: 1}[band]);
      // Often right on the threshold.
      mon.curHP = Math.max(1, Math.min(max, odds(0.25) ? top + int(0, 1) : int(1, top)));
    }
  }
}

// Draws a valid request. `want` is a recipe's conditions, by default those of up to two recipes.
export function drawRequest(g, random, want = drawWants(g, random)) {
  const move = drawMove(g, want, random);
  const request = drawMatchup(g, want, move, random);
  drawConditions(g, want, move, request, random);
  drawState(g, want, request, random);
  if (move.multihit) {
    delete request.move.timesUsed;
  }
  if (Object.keys(request.move).length === 1) {
    request.move = move.name;
  }
  return request;
}
