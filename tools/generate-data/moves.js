// Moves. What bears on damage is the library's; accuracy and side effects are the dex's.
import calc from '@smogon/calc';

import {championsMove} from './champions.js';
import {mergeGenerations, unlessEmpty} from './generations.js';

/** @typedef {import('./generations.js').Generation} Generation */
/** @typedef {NonNullable<ReturnType<Generation['library']['moves']['get']>>} LibraryMove */
/** @typedef {ReturnType<Generation['dex']['moves']['get']>} DexMove */

/**
 * Moves that work as another one does, and so need no rules of their own.
 * @type {Record<string, string[]>}
 */
const SHARED_EFFECTS = {
  'Behemoth Blade': ['Behemoth Bash', 'Dynamax Cannon'],
  'Bolt Beak': ['Fishious Rend'],
  'Brick Break': ['Psychic Fangs'],
  'Bug Bite': ['Pluck'],
  'Burn Up': ['Double Shock'],
  'Collision Course': ['Electro Drift'],
  'Crush Grip': ['Wring Out'],
  'Earthquake': ['Bulldoze'],
  'Eruption': ['Dragon Energy', 'Water Spout'],
  'Explosion': ['Self-Destruct'],
  'Fake Out': ['First Impression'],
  'False Swipe': ['Hold Back'],
  'Flail': ['Reversal'],
  'Future Sight': ['Doom Desire'],
  'G-Max Befuddle': ['G-Max Stun Shock', 'G-Max Snooze'],
  'G-Max One Blow': ['G-Max Rapid Flow'],
  'Heavy Slam': ['Heat Crash'],
  'Hex': ['Infernal Parade'],
  'Ice Spinner': ['Splintered Stormshards'],
  'Low Kick': ['Grass Knot'],
  'Meteor Beam': ['Electro Shot'],
  'Photon Geyser': ['Light That Burns the Sky'],
  'Return': ['Pika Papow', 'Veevee Volley'],
  'Rollout': ['Ice Ball'],
  'Scald': ['Matcha Gotcha', 'Scorching Sands', 'Steam Eruption'],
  'Seismic Toss': ['Night Shade'],
  'Sky Attack': [
    'Bounce', 'Dig', 'Dive', 'Fly', 'Freeze Shock', 'Ice Burn', 'Phantom Force', 'Razor Wind',
    'Shadow Force',
  ],
  'Solar Beam': ['Solar Blade'],
  'Stomping Tantrum': ['Temper Flare'],
  'Stored Power': ['Power Trip'],
  'Super Fang': ["Nature's Madness", 'Ruination'],
  'Thief': ['Covet'],
  'Thunder': ['Hurricane'],
  'Wildbolt Storm': ['Bleakwind Storm', 'Sandsear Storm'],
};

// Their power changes with what happened earlier in the battle, which a request does not say.
const NEEDS_HISTORY = [
  'Assurance', 'Avalanche', 'Beat Up', 'Echoed Voice', 'Fickle Beam', 'Fury Cutter', 'Fusion Bolt',
  'Fusion Flare', 'Ice Ball', 'Lash Out', 'Last Respects', 'Magnitude', 'Present', 'Rage Fist',
  'Retaliate', 'Revenge', 'Rollout', 'Round', 'Spit Up', 'Stomping Tantrum', 'Temper Flare',
  'Trump Card',
];

// Their damage does not come from a power at all.
const INCALCULABLE = ['Bide', 'Comeuppance', 'Counter', 'Metal Burst', 'Mirror Coat', 'Psywave'];

/**
 * What Max moves do for certain, which the dex has only as code.
 * @type {Record<string, object>}
 */
const MAX_EFFECTS = {
  'G-Max Foam Burst': {targetStages: {spe: -2}},
  'G-Max Malodor': {inflicts: 'psn'},
  'G-Max Tartness': {targetStages: {evasion: -1}},
  'G-Max Volt Crash': {inflicts: 'par'},
  'Max Airstream': {userStages: {spe: 1}},
  'Max Darkness': {targetStages: {spd: -1}},
  'Max Flutterby': {targetStages: {spa: -1}},
  'Max Knuckle': {userStages: {atk: 1}},
  'Max Ooze': {userStages: {spa: 1}},
  'Max Phantasm': {targetStages: {def: -1}},
  'Max Quake': {userStages: {spd: 1}},
  'Max Steelspike': {userStages: {def: 1}},
  'Max Strike': {targetStages: {spe: -1}},
  'Max Wyrmwind': {targetStages: {atk: -1}},
};

// The library has no Pound in Champions, and its simulator has.
const LATEST = calc.Generations.get(9);
const POUND = /** @type {LibraryMove} */ (LATEST.moves.get(calc.toID('Pound')));

/**
 * @param {Generation} generation
 * @param {LibraryMove} move
 */
function libraryWith({library}, move) {
  return library.moves.get(move.id) ? library : LATEST;
}

/**
 * @param {Generation} generation
 * @param {LibraryMove} move
 * @param {DexMove} entry
 */
function flagsOf(generation, move, entry) {
  const built = new calc.Move(libraryWith(generation, move), move.name);
  const flags = {
    ...move.flags,
    pulse: move.flags.pulse && move.name !== 'Order Up',
    secondary: move.secondaries || ['Electro Shot', 'Order Up'].includes(move.name),
    alwaysCrits: move.willCrit,
    binds: entry.volatileStatus === 'partiallytrapped' ||
      ['G-Max Centiferno', 'G-Max Sandblast'].includes(move.name),
    breaksProtect: move.breaksProtect || move.name === 'Mighty Cleave',
    crashes: move.hasCrashDamage,
    costsHalfHP: move.mindBlownRecoil,
    costsQuarterHP: move.struggleRecoil,
    heals: entry.flags.heal && built.category === 'Status',
    hitsDefense: move.overrideDefensiveStat === 'def',
    ignoresAbility: entry.ignoreAbility && built.category !== 'Status',
    ignoresDefenseStages: move.ignoreDefensive,
    ignoresEvasion: entry.ignoreEvasion,
    multiAccuracy: move.multiaccuracy,
    strikesOnce: built.category !== 'Status' && Boolean(entry.flags.noparentalbond ||
      entry.flags.charge || entry.flags.futuremove || entry.selfdestruct),
    stagesAfterUse: entry.selfBoost,
    pledge: entry.flags.pledgecombo,
    hiddenPower: move.name.startsWith('Hidden Power'),
    typeless: built.type === '???' && move.type !== '???',
    zMove: move.isZ,
    maxMove: move.isMax,
    inheritsPower: (move.isZ && move.basePower === 1) ||
      (move.isMax && move.basePower > 0 && move.basePower < 160),
    gigantamax: move.name.startsWith('G-Max'),
    needsHistory: NEEDS_HISTORY.includes(move.name),
    incalculable: INCALCULABLE.includes(move.name),
    needsSereneGrace: likelyEffects(entry).length > 0,
    oneHitKO: entry.ohko,
    onlyStages: onlyChangesStages(entry),
  };
  return Object.entries(flags).filter(([, isSet]) => isSet).map(([flag]) => flag).sort();
}

/**
 * Tells whether a status move does nothing to a battle of two but change stages.
 * @param {DexMove} entry
 */
function onlyChangesStages(entry) {
  const isHarmless = ['Autotomize', 'Charge', 'Defense Curl', 'Minimize'].includes(entry.name);
  const doesMore = entry.status || entry.selfdestruct || entry.selfSwitch || entry.flags.charge ||
    (entry.volatileStatus && !isHarmless) ||
    ['Clangorous Soul', 'Fillet Away'].includes(entry.name) || /ally$/i.test(entry.target);
  return entry.category === 'Status' && Boolean(entry.boosts) && !doesMore;
}

/**
 * Returns a move's changes of stage or status that have a chance of a half or more, but not all.
 * @param {DexMove} entry
 */
function likelyEffects(entry) {
  /** @type {NonNullable<DexMove['secondaries']>} */
  const own = entry.self && 'chance' in entry.self
    ? [{chance: Number(entry.self.chance), self: entry.self}]
    : [];
  return [...own, ...(entry.secondaries ?? [])].filter(
    ({chance = 100, boosts, status, self}) =>
      chance >= 50 && chance < 100 && (boosts || status || self?.boosts),
  );
}

/**
 * Returns the changes that every hit of a move makes for certain, or would with Serene Grace.
 * @param {LibraryMove} move
 * @param {DexMove} entry
 */
function certainEffects(move, entry) {
  const certain = (entry.secondaries ?? [])
    .filter(effect => (effect.chance ?? 100) === 100)
    .concat(likelyEffects(entry));
  const onSelf = ['self', 'allies', 'adjacentAllyOrSelf'].includes(entry.target);
  const own = entry.self && 'chance' in entry.self ? undefined : entry.self?.boosts;
  const user = [onSelf && entry.boosts, own, entry.selfBoost?.boosts, move.self?.boosts];
  return {
    userStages: unlessEmpty(
      Object.assign({}, ...user, ...certain.map(effect => effect.self?.boosts)),
    ),
    targetStages: unlessEmpty(
      Object.assign({}, !onSelf && entry.boosts, ...certain.map(effect => effect.boosts)),
    ),
    inflicts: entry.status ?? certain.find(effect => effect.status)?.status,
  };
}

/**
 * @param {Generation} generation
 * @param {LibraryMove} move
 */
function moveRecord(generation, move) {
  const simulated = generation.name === 'champions' ? championsMove(move.name) : undefined;
  const usual = generation.dex.moves.get(move.name);
  const entry = /** @type {DexMove} */ (/** @type {unknown} */ (simulated)) ?? usual;
  const {category, bp: basePower} = new calc.Move(libraryWith(generation, move), move.name);
  const [min, max = min] = [move.multihit ?? 1].flat();
  const spreadInDexAlone = category !== 'Status' && entry.target.startsWith('allAdjacent');
  return {
    name: move.name,
    type: simulated?.type ?? move.type,
    category,
    basePower,
    accuracy: entry.accuracy === true ? null : entry.accuracy,
    pp: usual.pp,
    priority: entry.priority || undefined,
    target: move.target ?? (spreadInDexAlone ? 'normal' : entry.target),
    hits: max > 1 ? {min: move.multiaccuracy ? 1 : min, max} : undefined,
    critStage: Math.max((entry.critRatio ?? 1) - 1, 0) || undefined,
    flags: unlessEmpty(flagsOf(generation, move, entry)),
    recoil: move.recoil,
    drain: move.drain,
    zPower: move.zMove?.basePower,
    maxPower: move.maxMove?.basePower,
    effect: Object.keys(SHARED_EFFECTS).find(name => SHARED_EFFECTS[name].includes(move.name)),
    ...certainEffects(move, entry),
    ...MAX_EFFECTS[move.name],
  };
}

/**
 * Returns a generation's moves, without the library's placeholder and its typeless stubs.
 * @param {Generation} generation
 */
export function movesOf(generation) {
  const moves = [...generation.library.moves];
  if (generation.name === 'champions') {
    moves.push({...POUND, zMove: undefined, maxMove: undefined});
  }
  return moves.filter(move => move.type && move.name !== '(No Move)');
}

export function moveRecords() {
  return mergeGenerations(each => movesOf(each).map(move => moveRecord(each, move)));
}
