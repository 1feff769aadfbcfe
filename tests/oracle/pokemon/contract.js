// What each generation has, and a request as the objects of @smogon/calc ("the library").
import {Dex} from '@pkmn/dex';
import calc from '@smogon/calc';

export const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'];
export const toId = text =>
  String(text)
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
export const genNumber = gen => (gen === 'champions' ? 0 : (gen ?? 9));

// Generations are written as digits, with 0 for Champions.
const ALL = '1234567890';
const from = n => ALL.slice(n - 1);
export const WEATHER = {
  Sun: from(2),
  Rain: from(2),
  Sand: from(2),
  Hail: '345678',
  Snow: '90',
  'Harsh Sunshine': '6789',
  'Heavy Rain': '6789',
  'Strong Winds': '6789',
};
export const TERRAIN = {Electric: from(6), Grassy: from(6), Misty: from(6), Psychic: from(7)};
export const FIELD_FLAGS = {
  isGravity: from(4),
  isMagicRoom: from(5),
  isWonderRoom: from(5),
  isAuraBreak: '6789',
  isFairyAura: from(6),
  isDarkAura: from(6),
  isBeadsOfRuin: '9',
  isSwordOfRuin: '9',
  isTabletsOfRuin: '9',
  isVesselOfRuin: '9',
};
export const SIDE_FLAGS = {
  isReflect: ALL,
  isLightScreen: ALL,
  isSeeded: ALL,
  isProtected: from(2),
  isForesight: '23456789',
  isNightmared: '23456789',
  isHelpingHand: from(3),
  isCharge: from(3),
  isSR: from(4),
  isTailwind: from(4),
  isFlowerGift: '456789',
  isPowerTrick: from(4),
  isFriendGuard: from(5),
  isAuroraVeil: from(7),
  isBattery: '789',
  isPowerSpot: '89',
  isSteelySpirit: from(8),
  isSaltCured: '90',
  steelsurge: '8',
  vinelash: '8',
  wildfire: '8',
  cannonade: '8',
  volcalith: '8',
};
export const STATUSES = ['brn', 'par', 'psn', 'tox', 'slp', 'frz'];

export const memo = fn => {
  const seen = new Map();
  return key => seen.get(key) ?? seen.set(key, fn(key)).get(key);
};
export const within = (table, g) => Object.keys(table).filter(key => table[key].includes(g));
export const names = list => [...list].map(entry => entry.name);

export const dex = memo(g => {
  const gen = calc.Generations.get(g);
  const moves = [...gen.moves].filter(move => move.type && move.name !== '(No Move)');
  return {
    species: [...gen.species],
    moves,
    abilities: names(gen.abilities),
    items: names(gen.items),
    natures: names(gen.natures),
    types: names(gen.types).filter(type => type !== '???'),
    chart: gen.types,
  };
});

const OTHER_KEYS = {
  ability: from(3),
  abilityOn: from(3),
  item: from(2),
  teraType: '9',
  boostedStat: '9',
  alliesFainted: '90',
  isDynamaxed: '8',
  spikes: from(2),
  isSwitching: from(2),
  useZ: '789',
  useMax: '8',
  isStellarFirstUse: '9',
  timesUsedWithMetronome: from(4),
};

// Tells whether a generation has a key, such as "ability" or "isSR", with this value.
export function has(g, key, value) {
  const generations = {...OTHER_KEYS, ...FIELD_FLAGS, ...SIDE_FLAGS}[key] ?? ALL;
  const d = dex(g);
  const values = {
    species: names(d.species),
    ability: d.abilities,
    item: d.items,
    teraType: d.types,
    weather: within(WEATHER, g),
    terrain: within(TERRAIN, g),
    spikes: g === 2 ? [1] : [1, 2, 3],
    gameType: g === 1 || g === 2 ? ['Singles'] : ['Singles', 'Doubles'],
  }[key];
  return generations.includes(g) && (!values || values.includes(value));
}

export function requiredItem(g, species) {
  const name = Dex.forGen(g || 9).species.get(species).requiredItems?.[0];
  return dex(g).items.includes(name) ? name : undefined;
}

export const abilityOf = (g, set) =>
  set.ability ?? calc.Generations.get(g).species.get(toId(set.species)).abilities?.[0];

// The library fills nothing in, so it is given what a battle could not lack.
function explicitSet(g, set, foe, {weather = '', terrain} = {}) {
  const ability = abilityOf(g, set);
  const item = set.item ?? requiredItem(g, set.species);
  const wakes = {'Protosynthesis': weather.includes('Sun'), 'Quark Drive': terrain === 'Electric'};
  const isGassed = abilityOf(g, foe) === 'Neutralizing Gas' && item !== 'Ability Shield';
  const isSetOff = (wakes[ability] || item === 'Booster Energy') && !isGassed;
  return {
    ...set,
    item,
    boostedStat: ability in wakes ? set.boostedStat ?? (isSetOff ? 'auto' : undefined) : undefined,
    toxicCounter: set.toxicCounter || 1,
  };
}

function explicitChoice(g, given, attacker) {
  const choice = typeof given === 'string' ? {name: given} : {...given};
  const data = calc.Generations.get(g).moves.get(toId(choice.name));
  const isLoaded = attacker.hasItem('Loaded Dice') && !attacker.hasAbility('Skill Link', 'Klutz');
  if (attacker.isDynamaxed && !choice.useZ) {
    choice.useMax ??= true;
  }
  if (attacker.isDynamaxed === 'gmax') {
    choice.overrideMove ??= attacker.species.canGigantamax;
  }
  if (Array.isArray(data.multihit) && isLoaded) {
    choice.hits ??= 4;
  }
  if (choice.name === 'Last Respects' && attacker.alliesFainted) {
    choice.overrides = {basePower: 50 * (1 + attacker.alliesFainted), ...choice.overrides};
  }
  return choice;
}

// Builds the library's objects for a valid request whose names are spelt exactly.
export function build(request) {
  const g = genNumber(request.gen);
  const sets = [request.attacker, request.defender];
  const [attacker, defender] = sets.map((set, side) => Object.assign(
    new calc.Pokemon(g, set.species, explicitSet(g, set, sets[1 - side], request.field)),
    {
      overridden: Boolean(set.overrides),
      happiness: set.happiness,
      isSwitchedOff: set.abilityOn === false && set.ability === 'Download',
    },
  ));
  const choice = explicitChoice(g, request.move, attacker);
  const move = new calc.Move(g, choice.name, {
    ...choice,
    ability: attacker.ability,
    item: attacker.item,
  });
  const {multihit, multiaccuracy} = calc.Generations.get(g).moves.get(toId(move.name));
  const drawsHits = !request.move.hits && (multiaccuracy
    ? attacker.hasItem('Loaded Dice')
    : Array.isArray(multihit) && !attacker.hasAbility('Skill Link'));
  const field = Object.assign(new calc.Field(request.field), {
    isTrickRoom: request.field?.isTrickRoom,
  });
  return {g, attacker, defender, move, drawsHits, field};
}
