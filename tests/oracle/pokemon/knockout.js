// The KO of a fight in which nothing changes between turns, by brute force over the library's
// rolls. The library names the hazards and the tolls; their amounts and order are the games'.
import {Dex} from '@pkmn/sim';
import desc from '@smogon/calc/dist/desc.js';

const TURNS = 16;
const list = text => text.trim().split(/,\s*/);

// These change a later turn, or make the library name the wrong causes.
const CHANGING_MOVES = list(`Brine, Crush Grip, Wring Out, Hard Press, Fury Cutter, Rollout,
  Ice Ball, Echoed Voice, Fling, Natural Gift, Knock Off, Smack Down, Thousand Arrows, Snap Trap,
  False Swipe, Hold Back, Meteor Beam, Electro Shot, Spectral Thief, Super Fang, Ruination,
  Nature's Madness, Guardian of Alola, Endeavor, Uproar, Relic Song, Aura Wheel`);
const CHANGING_ABILITIES = list(`Multiscale, Shadow Shield, Tera Shell, Sturdy, Disguise, Ice Face,
  Magician, Opportunist, Neutralizing Gas, Hydration, Cheek Pouch, Serene Grace`);
const CHANGING_ITEMS = list(`Berry Juice, Focus Sash, White Herb, Mirror Herb, Metronome,
  Throat Spray, Utility Umbrella, Flame Orb, Toxic Orb, Sticky Barb`);
const REACTIONS = ['onDamagingHit', 'onAfterMoveSecondary', 'onHit'];

function moveChanges(move) {
  const certain = (move.secondaries ?? []).filter(effect => (effect.chance ?? 100) === 100);
  const lasting =
    certain.filter(effect => !['flinch', 'confusion'].includes(effect.volatileStatus));
  return CHANGING_MOVES.includes(move.name) || move.isMax || lasting.length > 0 ||
    move.self?.boosts || move.self?.onHit || move.selfBoost || move.onHit || move.onAfterHit;
}

function staysTheSame({g, attacker, defender, field}, result) {
  const dex = Dex.forGen(g || 9);
  const ability = mon => dex.abilities.get(mon.ability);
  const item = mon => dex.items.get(mon.item);
  const sideChanges = mon => CHANGING_ABILITIES.includes(mon.ability) ||
    CHANGING_ITEMS.includes(mon.item) || item(mon).isGem ||
    (ability(mon).onResidual && !mon.hasAbility('Bad Dreams'));
  return !(
    moveChanges(dex.moves.get(result.move.name)) || result.move.self?.boosts ||
    [attacker, defender].some(sideChanges) || attacker.teraType === 'Stellar' ||
    REACTIONS.some(event => ability(defender)[event] || item(defender)[event]) ||
    item(defender).isBerry || /Berry$/.test(defender.item) || defender.hasStatus('frz') ||
    (result.defender.ability || '') !== (defender.ability || '') ||
    defender.hasItem('Iron Ball') || (field.isGravity && field.defenderSide.spikes) ||
    (attacker.hasAbility('Liquid Ooze') && defender.hasAbility('Magic Guard')) ||
    (g === 1 && result.move.hits > 1) ||
    (g === 1 && defender.hasStatus('tox') && field.defenderSide.isSeeded)
  );
}

// Asks the library about a giant, whose text is sure to name every cause.
export function causesOf({gen, attacker, defender, move, field}) {
  const giant = Object.assign(defender.clone(), {maxHP: () => 4800, curHP: () => 19200});
  const once = Object.assign(move.clone(), {timesUsed: 1, timesUsedWithMetronome: 1});
  giant.toxicCounter = 0;
  const {text} = desc.getKOChance(gen, attacker, giant, once, field, 4799);
  return text.split(' after ')[1]?.split(/, and |, | and /) ?? [];
}

// Returns what each cause adds to HP, in the order of the games; toxic damage is for a count of 1.
function amountsOf(g, {gen, attacker, defender}) {
  const isOld = (first, last) => g >= first && g <= last;
  const share = (divisor, whole = defender.maxHP(true)) => Math.max(Math.floor(whole / divisor), 1);
  const types = [null, 'Stellar'].includes(defender.teraType ?? null)
    ? defender.types
    : [defender.teraType];
  const stones = id => -share(
    8 / types.reduce((product, type) => product * gen.types.get(id).effectiveness[type], 1),
    defender.maxHP(),
  );
  const hazards = {
    'Stealth Rock': stones('rock'),
    'Steelsurge': g === 8 ? stones('steel') : 0,
    'Spikes': -share(8),
    '1 layer of Spikes': -share(8, defender.maxHP()),
    '2 layers of Spikes': -share(6, defender.maxHP()),
    '3 layers of Spikes': -share(4, defender.maxHP()),
  };
  const weather = {
    'Dry Skin damage': -share(8),
    'Solar Power damage': -share(8),
    'Dry Skin recovery': share(8),
    'Rain Dish recovery': share(16),
    'Ice Body recovery': share(16),
    'sandstorm damage': -share(g === 2 ? 8 : 16),
    'hail damage': -share(16),
  };
  const field = {
    'Vine Lash damage': -share(6),
    'Wildfire damage': -share(6),
    'Cannonade damage': -share(6),
    'Volcalith damage': -share(6),
    'Grassy Terrain recovery': share(16),
  };
  const item = {
    'Leftovers recovery': share(16),
    'Black Sludge recovery': share(16),
    'Black Sludge damage': -share(8),
  };
  const seed = {'Leech Seed damage': -share(g === 1 ? 16 : 8)};
  const drawn = share(g === 1 ? 16 : 8, attacker.maxHP(true));
  const rooted = defender.hasItem('Big Root') ? Math.ceil((drawn * 5324) / 4096 - 0.5) : drawn;
  const sap = {'Leech Seed recovery': rooted, 'Liquid Ooze damage': -rooted};
  const status = {
    'Poison Heal': share(8),
    'poison damage': -share(g === 1 ? 16 : 8),
    'toxic damage': -share(16),
    'burn damage': -share(isOld(2, 6) ? 8 : 16),
    'reduced burn damage': -share(isOld(2, 6) ? 16 : 32),
  };
  const nightmare = {'Nightmare damage': -share(4)};
  const [loose, tight] = isOld(2, 5) ? [16, 8] : [8, 6];
  const trap = {'trapping damage': -share(attacker.hasItem('Binding Band') ? tight : loose)};
  const late = {
    'Salt Cure': -share((g ? 8 : 16) / (defender.hasType('Water', 'Steel') ? 2 : 1)),
    'Bad Dreams': -share(8),
  };
  const groups = isOld(1, 2)
    ? [status, seed, nightmare, sap, weather, trap, item]
    : [weather, field, item, seed, sap, status, nightmare, trap, late];
  return {hazards, tolls: Object.assign({}, ...groups)};
}

// The chances of each HP, with a faint at 0.
function shifted(chances, amounts, maxHP) {
  const after = new Map();
  for (const [hp, chance] of chances) {
    for (const amount of amounts) {
      const next = hp && Math.min(Math.max(hp + amount, 0), maxHP);
      after.set(next, (after.get(next) ?? 0) + chance / amounts.length);
    }
  }
  return after;
}

const fainted = chances =>
  (chances.size === 1 && chances.has(0) ? 1 : Math.min(chances.get(0) ?? 0, 1 - 2 ** -53));

function play(s, result, rolls, causes) {
  const {defender} = result;
  const uses = s.move.timesUsed;
  const maxHP = defender.maxHP();
  const {hazards, tolls} = amountsOf(s.g, result);
  const felt = table => Object.keys(table).filter(cause => causes.includes(cause));
  let chances = new Map([[defender.curHP(), 1]]);
  const add = (...amounts) => (chances = shifted(chances, amounts, maxHP));
  felt(hazards).forEach(cause => add(hazards[cause]));
  let atOnce;
  let turn = 0;
  do {
    (uses > 1 ? [rolls[turn]] : rolls).forEach(hit => add(...hit.map(roll => -roll)));
    atOnce ??= fainted(chances);
    const count = Math.min(defender.toxicCounter + turn++, 15);
    felt(tolls).forEach(cause => add(tolls[cause] * (cause === 'toxic damage' ? count : 1)));
  } while (uses > 1 ? turn < uses : turn < TURNS && !chances.has(0));
  return {hits: turn, chance: fainted(chances), atOnce, hazardCount: felt(hazards).length};
}

function after(causes) {
  const last = causes.length > 2 ? ', and ' : ' and ';
  return causes.map((cause, index) =>
    (index === 0 ? ' after ' : index === causes.length - 1 ? last : ', ') + cause).join('');
}

// Where the library's figures are the true ones, so are its words.
export function inLibrarysWords(text, estimate) {
  const figures = words => words.match(/[\d.]+|guaranteed/g)?.join();
  const isTrue = figures(estimate) === figures(text) && !/approx|possible/.test(estimate);
  return isTrue ? estimate : text;
}

// Words a KO in the library's form.
export function wording({hits, chance, atOnce = 0, hazardCount = 0}, causes, uses) {
  const odds = value => (value === 1
    ? 'guaranteed'
    : `${Math.min(Math.max(Math.round(value * 1000), 1), 999) / 10}% chance to`);
  if (chance === 0) {
    return 'not a KO';
  }
  if (uses > 1 && chance === 1) {
    return `guaranteed KO in ${uses} turns${after(causes)}`;
  }
  if (uses > 1 || atOnce === 0) {
    return `${odds(chance)} ${hits === 1 ? 'O' : hits}HKO${after(causes)}`;
  }
  const later = ` (${odds(chance)} OHKO${after(causes.slice(hazardCount))})`;
  const gains = chance > atOnce * (1 + 1e-12);
  return `${odds(atOnce)} OHKO${after(causes.slice(0, hazardCount))}${gains ? later : ''}`;
}

const NONE = {hits: 0, chance: 0, text: ''};

// Returns the reply's `ko`, or undefined if something may change between turns.
export function steadyKnockout(s, result, rolls, estimate) {
  const uses = s.move.timesUsed;
  const {defender} = result;
  const isSpared = s.defender.hasItem('Focus Sash') || s.defender.hasAbility('Sturdy') ||
    s.move.named('False Swipe', 'Hold Back');
  if (result.range()[1] === 0) {
    return s.move.named('Aura Wheel', 'Endeavor') ? undefined : NONE;
  }
  if (s.drawsHits) {
    return undefined;
  }
  if (uses === 1 && rolls[0][0] >= defender.maxHP() && !isSpared) {
    return {hits: 1, chance: 1, text: 'guaranteed OHKO'};
  }
  if (!staysTheSame(s, result)) {
    return undefined;
  }
  const causes = causesOf(result);
  const played = play(s, result, rolls, causes);
  const {hits, chance} = played;
  if (uses === 1 && chance === 0) {
    return NONE;
  }
  const isOverkill = uses === 1 && result.range()[0] >= defender.maxHP();
  const text = isOverkill ? 'guaranteed OHKO' : wording(played, causes, uses);
  const words = s.move.timesUsedWithMetronome ? text : inLibrarysWords(text, estimate.text);
  return {hits, chance, text: words};
}
