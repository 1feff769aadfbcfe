// Sets a request up as a battle of @pkmn/sim ("the simulator"), keeping the calculator's
// conventions: nothing is inferred, and HP and the field are as given.
import {createRequire} from 'node:module';

import {Battle, Dex, toID} from '@pkmn/sim';

// Only Showdown's own package has Champions. It is slow to load, so that waits until it is needed.
const showdown = () => createRequire(import.meta.url)('pokemon-showdown');

// The simulator's data for a generation, 0 being Champions.
export const simulatorDex = g => (g === 0 ? showdown().Dex.mod('champions') : Dex.forGen(g));

export class Skip extends Error {}
export const skipIf = (condition, reason) => {
  if (condition) {
    throw new Skip(reason);
  }
};
const list = text => text.trim().split(/,\s*/);

export const WEATHER = {
  Sun: 'sunnyday',
  Rain: 'raindance',
  Sand: 'sandstorm',
  Hail: 'hail',
  Snow: 'snowscape',
  'Harsh Sunshine': 'desolateland',
  'Heavy Rain': 'primordialsea',
  'Strong Winds': 'deltastream',
};
export const ROOMS = {
  isGravity: 'gravity',
  isMagicRoom: 'magicroom',
  isWonderRoom: 'wonderroom',
  isTrickRoom: 'trickroom',
};
const SIDE_CONDITIONS = {
  isReflect: 'reflect',
  isLightScreen: 'lightscreen',
  isAuroraVeil: 'auroraveil',
  isTailwind: 'tailwind',
};
// Switches that stand for the ability of a third Pokémon.
const ATTACKER_ALLY = {
  isBattery: 'battery',
  isPowerSpot: 'powerspot',
  isSteelySpirit: 'steelyspirit',
  isFlowerGift: 'flowergift',
};
const DEFENDER_ALLY = {isFriendGuard: 'friendguard', isFlowerGift: 'flowergift'};
const BYSTANDER = {
  isFairyAura: 'fairyaura',
  isDarkAura: 'darkaura',
  isAuraBreak: 'aurabreak',
  isBeadsOfRuin: 'beadsofruin',
  isSwordOfRuin: 'swordofruin',
  isTabletsOfRuin: 'tabletsofruin',
  isVesselOfRuin: 'vesselofruin',
};
const switchedOn = (table, flags) =>
  Object.keys(table)
    .filter(key => flags[key])
    .map(key => table[key]);

const NEEDS_HISTORY = list(`
  Counter, Mirror Coat, Metal Burst, Comeuppance, Bide, Psywave, Pain Split, Magnitude,
  Present, Beat Up, Spit Up, Trump Card, Future Sight, Doom Desire, Sky Drop, Shell Trap,
  Hidden Power, Frustration, Last Respects`);
const GROWS_WITH_USE = list(`
  Rollout, Ice Ball, Fury Cutter, Echoed Voice, Assurance, Stomping Tantrum, Temper Flare,
  Fling, Natural Gift, Explosion, Self-Destruct, Misty Explosion, Final Gambit, Burn Up,
  Double Shock, Steel Roller,
  Spectral Thief`);
const CHANGES_TARGET = list(`
  Brine, Crush Grip, Wring Out, Hard Press, Thousand Arrows, Smack Down, Smelling Salts,
  Wake-Up Slap, Clear Smog, Thief, Covet, Core Enforcer, Incinerate, Bug Bite, Pluck`);
export const ASSUMED_TO_WORK = list(`
  Sucker Punch, Thunderclap, Upper Hand, Last Resort, Snore, Burn Up, Double Shock,
  Aura Wheel, Hyperspace Fury, Fake Out, First Impression, Belch, Feint`);
const UNMODELLED = /^(Disguise|Ice Face|Damp|Embody Aspect|Mountaineer|Rebound|Persistent)/;
const ENTRY_ABILITIES = list(`
  Download, Wind Rider, Supreme Overlord, Unnerve, As One (Glastrier), As One (Spectrier),
  Forecast, Gluttony`);

function checkMove({g, attacker, defender, move, field}) {
  const dex = simulatorDex(g);
  const data = dex.moves.get(move.originalName);
  const repeated = move.timesUsed > 1;
  skipIf(g === 0 && data.isNonstandard, 'the library is the newer, and the simulator lacks it');
  skipIf(!data.exists || data.isZ || data.isMax, 'no such ordinary move');
  skipIf(data.category === 'Status' && data.id !== 'naturepower', 'a status move');
  skipIf(NEEDS_HISTORY.includes(move.name) || data.ohko, 'the move needs history or luck');
  skipIf(repeated && GROWS_WITH_USE.includes(move.name), 'the move changes with use');
  skipIf(
    (repeated || move.hits > 1 || attacker.hasAbility('Parental Bond')) &&
      (CHANGES_TARGET.includes(move.name) || defender.hasAbility('Color Change', 'Spicy Spray')),
    'an untracked change between hits',
  );
  skipIf(
    attacker.abilityOn &&
      attacker.hasAbility('Analytic') &&
      /Payback|Bolt Beak|Fishious/.test(move.name),
    'two turn orders',
  );
  skipIf(
    move.timesUsedWithMetronome && (move.isMax || data.id === 'naturepower'),
    'Metronome counts another move',
  );
  skipIf(
    move.named('Lash Out') && defender.hasAbility('Intimidate'),
    'the move needs history or luck',
  );
  skipIf(
    move.overrides && (move.isZ || move.isMax || data.basePowerCallback),
    'overrides on a computed move',
  );
  skipIf(!!attacker.isDynamaxed !== move.isMax, 'Dynamax and Max moves go together');
  skipIf(
    move.isZ && attacker.item && !dex.items.get(attacker.item).zMove,
    'a Z-move needs the item slot',
  );
  skipIf(move.named('Endeavor') && defender.isDynamaxed, 'the simulator does 1 for a failure');
  skipIf(attacker.hasAbility('Stance Change'), 'the forme would change');
  skipIf(
    (attacker.hasStatus('slp', 'frz') &&
      (move.hits > 1 ||
        attacker.hasAbility('Parental Bond') ||
        move.named('Facade') ||
        data.flags.charge)) ||
      (field.isGravity && data.flags.gravity),
    'the attacker could not move',
  );
  skipIf(g === 1 && data.flags.charge, 'gen 1 cannot skip a charging turn');
  skipIf(repeated && (move.isMax || move.isZ), 'the move changes the field or works once');
  skipIf(
    data.id === 'hiddenpower' &&
      (move.isZ || move.isMax || attacker.hasAbility('Normalize') || attacker.hasItem('Metronome')),
    'a typed Hidden Power is not the real move',
  );
  skipIf(
    data.selfdestruct && /Unaware|Unnerve|Aura|Ruin|Gas|No Guard|Victory/.test(attacker.ability),
    'the simulator drops the ability of a fainted user',
  );
  skipIf(
    defender.hasAbility('Tera Shell') && !defender.named('Terapagos-Terastal'),
    'the ability is tied to a species',
  );
  skipIf(
    (field.defenderSide.isSR || field.defenderSide.spikes) &&
      defender.hasAbility('Multiscale', 'Shadow Shield', 'Tera Shell'),
    'hazards stand for lost HP',
  );
}

function checkPokemon({g, attacker, defender}) {
  const dex = simulatorDex(g);
  for (const mon of [attacker, defender]) {
    skipIf(
      !dex.species.get(mon.name).exists || (mon.item && !dex.items.get(mon.item).exists),
      'unknown species or item',
    );
    skipIf(
      mon.ability && (!dex.abilities.get(mon.ability).exists || UNMODELLED.test(mon.ability)),
      'an ability outside the model',
    );
    skipIf(
      mon.abilityOn &&
        mon.hasAbility('Teraform Zero', 'Unburden') &&
        (mon.item || mon.ability !== 'Unburden'),
      'a past event',
    );
    skipIf(mon.hasAbility('Forecast') && !mon.named('Castform'), 'the forme would change');
    skipIf(
      /^(Arceus|Silvally)/.test(mon.name) && mon.hasAbility('Protean', 'Libero'),
      'the type is locked',
    );
    skipIf(
      mon.boostedStat && !mon.hasAbility('Protosynthesis', 'Quark Drive'),
      'boostedStat without its ability',
    );
  }
}

// The abilities that each side's allies would need.
function lentAbilities({attacker, field}) {
  const own = switchedOn(ATTACKER_ALLY, field.attackerSide);
  const foe = switchedOn(DEFENDER_ALLY, field.defenderSide);
  if (attacker.abilityOn && attacker.hasAbility('Plus', 'Minus')) {
    own.push(attacker.hasAbility('Plus') ? 'minus' : 'plus');
  }
  for (const ability of switchedOn(BYSTANDER, field)) {
    (own.length ? foe : own).push(ability);
  }
  return [own, foe];
}

export const lacksSlots = s => lentAbilities(s).some(abilities => abilities.length > 1);

// The abilities of the two allies, or null for a battle of two.
function allyAbilities(s) {
  const [own, foe] = lentAbilities(s);
  return own.length || foe.length || s.field.gameType === 'Doubles' ? [own[0], foe[0]] : null;
}

function setUpPokemon(battle, pokemon, mon, side) {
  if (mon.overridden || mon.gen.num === 0) {
    for (const stat in pokemon.storedStats) {
      pokemon.storedStats[stat] = pokemon.baseStoredStats[stat] = mon.rawStats[stat];
    }
    Object.assign(pokemon, {
      types: mon.types,
      weighthg: Math.round(mon.species.weightkg * 10),
      maxhp: mon.rawStats.hp,
      baseMaxhp: mon.rawStats.hp,
    });
  }
  // The simulator takes a set's own forme for the one to go back to.
  pokemon.set.species = pokemon.set.species.replace('-Meteor', '');
  skipIf(pokemon.maxhp !== mon.rawStats.hp, 'the two disagree on maximum HP');
  Object.assign(pokemon, {
    hp: mon.originalCurHP,
    gender: mon.gender === 'N' ? '' : mon.gender,
    terastallized: mon.teraType,
    status: mon.status,
    statusState: {id: mon.status, target: pokemon},
    gigantamax: mon.isDynamaxed === 'gmax',
  });
  for (const stat in pokemon.storedStats) {
    pokemon.boosts[stat] = mon.boosts[stat];
  }
  // Gen 1 stores its stats with stages and burn applied.
  if (battle.gen === 1) {
    for (const stat in pokemon.storedStats) {
      pokemon.modifiedStats[stat] = Math.min(999, pokemon.calculateStat(stat, mon.boosts[stat]));
    }
    if (mon.status === 'brn') {
      pokemon.modifyStat('atk', 0.5);
    }
  }
  if (mon.isDynamaxed) {
    pokemon.addVolatile('dynamax');
  }
  if (side.isPowerTrick) {
    pokemon.addVolatile('powertrick');
  }
  if (side.isForesight) {
    pokemon.addVolatile('foresight');
  }
  for (const id of switchedOn(SIDE_CONDITIONS, side)) {
    if (battle.gen === 1) {
      pokemon.addVolatile(id);
    } else {
      pokemon.side.addSideCondition(id, pokemon);
    }
  }
  pokemon.side.totalFainted = mon.alliesFainted ?? 0;
}

// Abilities and items arrive after the switch-in, so that only the entry effects that the request
// asks for take place.
function equip(pokemon, ability, item) {
  pokemon.ability = pokemon.baseAbility = toID(ability ?? 'noability');
  pokemon.item = toID(item);
  pokemon.abilityState = pokemon.battle.initEffectState({id: pokemon.ability, target: pokemon});
  pokemon.itemState = pokemon.battle.initEffectState({id: pokemon.item, target: pokemon});
}

function enter(battle, pokemon, mon) {
  const asked =
    (mon.hasAbility(...ENTRY_ABILITIES) && !mon.isSwitchedOff) ||
    mon.boostedStat === 'auto' ||
    (mon.hasAbility('Intrepid Sword', 'Dauntless Shield') && (mon.abilityOn || battle.gen === 8)) ||
    (mon.hasAbility('Intimidate', 'Slow Start') && mon.abilityOn);
  if (asked) {
    battle.singleEvent('Start', pokemon.getAbility(), pokemon.abilityState, pokemon);
  }
  if (
    mon.item?.endsWith(' Seed') ||
    mon.hasItem('Metronome', 'Room Service') ||
    (mon.boostedStat && mon.hasItem('Booster Energy') && !pokemon.ignoringItem())
  ) {
    battle.singleEvent('Start', pokemon.getItem(), pokemon.itemState, pokemon);
  }
  if (mon.boostedStat && mon.boostedStat !== 'auto') {
    pokemon.addVolatile(pokemon.ability);
    Object.assign(pokemon.volatiles[pokemon.ability], {
      bestStat: mon.boostedStat,
      fromBooster: true,
    });
  }
  if (mon.abilityOn && mon.hasAbility('Flash Fire', 'Unburden')) {
    pokemon.addVolatile(pokemon.ability);
  }
  // This keeps an Arceus or a Silvally from taking the type of its item.
  pokemon.transformed = /^(Arceus|Silvally)/.test(mon.name);
  if (mon.hasAbility('Mimicry')) {
    battle.singleEvent('Start', pokemon.getAbility(), pokemon.abilityState, pokemon);
  }
}

// Throws a Skip unless the simulator's own figures for one use are those of the request.
export function checkStaging(s) {
  checkMove(s);
  checkPokemon(s);
  skipIf(lacksSlots(s), 'more allies than slots');
  const needsAlly = allyAbilities(s) && s.field.gameType === 'Singles';
  skipIf(needsAlly && s.g < 5, 'an ally would weaken screens');
}

// Sets a request up as a battle, ready for the move. Throws a Skip.
export function stage(s) {
  checkStaging(s);
  return setUp(s);
}

// The same with no checks. In Champions the stats and types are the library's, which is newer.
export function setUp(s) {
  const {attacker, defender, move, field} = s;
  const allies = allyAbilities(s);
  const battle = new (s.g === 0 ? showdown().Battle : Battle)({
    formatid: `gen${s.g || '9champions'}${allies ? 'doubles' : ''}customgame`,
    seed: [1, 2, 3, 4],
  });
  [attacker, defender].forEach((mon, i) => {
    const team = [
      {
        species: mon.name,
        level: mon.level,
        nature: mon.nature,
        evs: {...mon.evs},
        ivs: {...mon.ivs},
        dynamaxLevel: mon.dynamaxLevel,
        teraType: mon.teraType,
        happiness: mon.happiness,
        moves: [i ? 'splash' : move.originalName],
      },
    ];
    if (allies) {
      team.push({species: allies[i] === 'flowergift' ? 'Cherrim' : 'Mew', moves: ['splash']});
    }
    battle.setPlayer(`p${i + 1}`, {team: team.map(set => ({...set, ability: 'noability'}))});
  });
  if (battle.requestState === 'teampreview') {
    battle.makeChoices('default', 'default');
  }
  const [user, target] = battle.sides.map(side => side.active[0]);
  // An ally that only lends its ability leaves screens at a half.
  if (field.gameType === 'Singles') {
    battle.activePerHalf = 1;
  }
  if (field.weather) {
    battle.field.setWeather(WEATHER[field.weather], user);
  }
  if (field.terrain) {
    battle.field.setTerrain(`${field.terrain}terrain`, user);
  }
  for (const id of switchedOn(ROOMS, field)) {
    battle.field.addPseudoWeather(id, user);
  }
  setUpPokemon(battle, user, attacker, field.attackerSide);
  setUpPokemon(battle, target, defender, field.defenderSide);
  const crystal =
    move.isZ &&
    battle.dex.items
      .all()
      .find(item => item.zMoveType === battle.dex.moves.get(move.originalName).type);
  equip(user, attacker.ability, attacker.item ?? (crystal?.name || ''));
  equip(target, defender.ability, defender.item);
  allies?.forEach((ability, i) => {
    const ally = battle.sides[i].active[1];
    equip(ally, ability);
    // Download adds up both foes.
    ally.storedStats.def = ally.storedStats.spd;
  });
  enter(battle, user, attacker);
  enter(battle, target, defender);
  return {battle, user, target};
}
