// The requests that the library does not judge. Each test takes a request's objects and the
// library's result, and is a little wider than its fault.
import {Dex} from '@pkmn/dex';
import items from '@smogon/calc/dist/items.js';
import mechanics from '@smogon/calc/dist/mechanics/util.js';

import {requiredItem} from './contract.js';

const {getBerryResistType, getFlingPower} = items;
const {getQPBoostedStat} = mechanics;

const MOLD_BREAKERS = ['Mold Breaker', 'Teravolt', 'Turboblaze'];
const PRIORITY_GUARDS = ['Dazzling', 'Queenly Majesty', 'Armor Tail'];
const MUMMIES = ['Mummy', 'Lingering Aroma', 'Wandering Spirit'];
const SLOWERS = ['Gooey', 'Tangling Hair'];
const RETYPERS = ['Aerilate', 'Pixilate', 'Refrigerate', 'Galvanize', 'Dragonize', 'Normalize'];
const STRIKES_ONCE = `Explosion,Self-Destruct,Misty Explosion,Fling,Rollout,Ice Ball,
Dynamax Cannon,Future Sight,Doom Desire,Bounce,Dig,Dive,Fly,Sky Drop,Phantom Force,Shadow Force,
Razor Wind,Skull Bash,Sky Attack,Solar Beam,Solar Blade,Freeze Shock,Ice Burn,Meteor Beam,
Electro Shot`.split(/,\n?/);
// What these do for certain bears on a later hit.
const CHANGES_LATER_HITS = `Fury Cutter,Rollout,Ice Ball,Echoed Voice,Smack Down,Thousand Arrows,
Clear Smog,Core Enforcer,Ice Spinner,Steel Roller,Burn Up,Double Shock,Relic Song,Freezy Frost,
Thief,Covet,Bug Bite,Pluck,Incinerate,Smelling Salts,Wake-Up Slap,Sparkling Aria,Uproar,Fling,
Natural Gift,Poltergeist,Spectral Thief,Aura Wheel,Anger Shell,Color Change,Pickpocket,Magician,
Opportunist,Gulp Missile,Zen Mode,Shields Down,Schooling,Power Construct,Hydration,Mirror Herb,
Flame Orb,Toxic Orb,Throat Spray,Sticky Barb,Ganlon Berry,Apicot Berry,Lum Berry,
Custap Berry,Skull Bash`.split(/,\n?/);
const POWERLESS = `Counter,Mirror Coat,Metal Burst,Comeuppance,Bide,Psywave,Pain Split,Fissure,
Guillotine,Horn Drill,Sheer Cold`.split(/,\n?/);
const takesItsPower = move =>
  (move.isZ && move.basePower === 1) || (move.isMax && move.basePower < 160);
const bond = s => s.attacker.hasAbility('Parental Bond');
const looped = s => s.move.hits > 1 || s.move.timesUsed > 1;
const repeats = s => looped(s) || bond(s);
const lowered = mon => Object.values(mon.boosts).some(stage => stage < 0);
const intimidates = mon => mon.hasAbility('Intimidate') && mon.abilityOn;
const readsOrder = s =>
  s.move.named('Payback', 'Bolt Beak', 'Fishious Rend') || s.attacker.hasAbility('Analytic');
const readsSpeed = s => s.move.named('Gyro Ball', 'Electro Ball') || readsOrder(s);
const breaksMold = s =>
  s.attacker.hasAbility(...MOLD_BREAKERS) ||
  /Moongeist|Sunsteel|Photon|Moonraze|Sunraze|Burns the Sky/.test(s.move.name) ||
  /Drum Solo|Fireball|Hydrosnipe/.test(s.move.name);
const sunny = s => s.field.hasWeather('Sun', 'Harsh Sunshine');
const rainy = s => s.field.hasWeather('Rain', 'Heavy Rain');
const either = (s, test) =>
  test(s.attacker, s.defender, s.field.attackerSide) ||
  test(s.defender, s.attacker, s.field.defenderSide);
const dealt = result => result.range()[1] > 0;
const hasFinalModifier = ({rawDesc}) =>
  [
    'isReflect',
    'isLightScreen',
    'isAuroraVeil',
    'isFriendGuard',
    'attackerItem',
    'defenderItem',
    'attackerAbility',
    'defenderAbility',
  ].some(key => rawDesc[key]);

// Where the service follows the games and not the library; see docs/pokemon-differences.md.
export const CORRECTED = {
  'later hits': (s, {move, rawDesc}) =>
    (s.g === 5 || s.g === 6) &&
    looped(s) &&
    (rawDesc.isCritical ||
      (s.field.gameType === 'Doubles' && move.target.startsWith('allAdjacent')) ||
      ((sunny(s) || rainy(s)) && move.hasType('Fire', 'Water'))),
  'critical uses': ({g, attacker, defender, move}) =>
    (g === 0 || g > 4) &&
    move.timesUsed > 1 &&
    (move.isCrit || (attacker.hasAbility('Merciless') && defender.hasStatus('psn', 'tox'))),
  'lost uses': (s, result) =>
    s.move.timesUsed > 1 && dealt(result) && (bond(s) || !Array.isArray(result.damage[0])),
  'Triple Kick': ({g, move}) => g >= 2 && g <= 6 && move.named('Triple Kick') && move.hits > 1,
  'Parental Bond, second hit': (s, {move}) =>
    bond(s) &&
    (move.hasType(getBerryResistType(s.defender.item)) ||
      move.named('Assurance', "Nature's Madness") ||
      s.field.isWonderRoom ||
      s.field.defenderSide.isPowerTrick ||
      intimidates(s.defender) ||
      /Download|Dauntless|Intrepid|Embody|Wind Rider/.test(s.defender.ability) ||
      (s.defender.hasAbility(...MUMMIES) && move.flags.contact)),
  'Parental Bond, one hit': s =>
    bond(s) &&
    (s.move.named(...STRIKES_ONCE) ||
      s.move.isZ ||
      s.move.isMax ||
      (s.move.multiaccuracy && s.move.hits === 1)),
  'own stat changes': s =>
    repeats(s) &&
    (s.move.named('Meteor Beam', 'Electro Shot') ||
      (s.move.dropsStats && s.attacker.hasAbility('Unaware')) ||
      (s.move.named('Tera Blast') && s.attacker.teraType === 'Stellar') ||
      (s.move.named('Power-Up Punch') &&
        s.attacker.hasAbility('Sheer Force', 'Simple', 'Contrary'))),
  'White Herb': s =>
    repeats(s) &&
    ((s.defender.hasItem('White Herb') &&
      (s.defender.hasAbility('Weak Armor') || (s.move.timesUsed > 1 && lowered(s.defender)))) ||
      (s.attacker.hasItem('White Herb') &&
        (s.move.dropsStats ||
          s.defender.hasAbility(...SLOWERS) ||
          (s.move.timesUsed > 1 && (lowered(s.attacker) || intimidates(s.defender)))))),
  'Kee and Maranga': s =>
    s.defender.hasItem('Kee Berry', 'Maranga Berry') &&
    (s.move.hits > 1 ||
      s.move.timesUsed > 2 ||
      bond(s) ||
      (looped(s) && s.attacker.hasAbility('Sheer Force'))),
  Gems: ({attacker, move}, result) =>
    attacker.hasItem(`${result.move.type} Gem`) &&
    (move.timesUsed > 1 || move.name.endsWith(' Pledge')),
  'Knock Off': s =>
    s.move.named('Knock Off') &&
    s.defender.item &&
    (/ite Z$/.test(s.defender.item) ||
      (repeats(s) && (bond(s) || s.g === 6 || /Berry|Eviolite|Powder/.test(s.defender.item)))),
  Mummy: s =>
    looped(s) &&
    s.defender.hasAbility(...MUMMIES) &&
    (s.attacker.hasItem('Protective Pads') ||
      s.attacker.hasAbility('Adaptability', 'Unnerve') ||
      // The library saves the moss until Unaware is lost.
      (s.attacker.hasAbility('Unaware') && s.defender.hasItem('Luminous Moss')) ||
      either(s, mon => mon.hasItem('Ability Shield') || mon.isDynamaxed)),
  'share of HP': ({move, defender}) =>
    move.named('Super Fang', 'Ruination', 'Endeavor') ||
    (move.named('Guardian of Alola') && (defender.curHP() < 4 || defender.isDynamaxed)) ||
    (move.named("Nature's Madness") && (defender.curHP() === 1 || defender.isDynamaxed)),
  'granted priority': ({attacker, defender, move, field}) =>
    (field.hasTerrain('Psychic') || defender.hasAbility(...PRIORITY_GUARDS)) &&
    ((attacker.hasAbility('Gale Wings') && move.hasType('Flying')) ||
      (attacker.hasAbility('Triage') && move.drain) ||
      (move.named('Grassy Glide') && field.hasTerrain('Grassy'))),
  Protect: ({g, attacker, move, field}, result) =>
    field.defenderSide.isProtected &&
    dealt(result) &&
    ((g && attacker.hasAbility('Unseen Fist')) ||
      (attacker.hasAbility('Piercing Drill', 'Unseen Fist') && move.breaksProtect) ||
      (move.isZ && !result.attacker.item?.endsWith('ium Z')) ||
      (result.rawDesc.isProtected && hasFinalModifier(result))),
  'through Protect': ({defender, move, field}) =>
    field.defenderSide.isProtected &&
    (move.named('Mighty Cleave') || (move.named('Feint') && defender.isDynamaxed)),
  'Mold Breaker': s =>
    (breaksMold(s) &&
      (s.field.defenderSide.isFriendGuard || (s.field.defenderSide.isFlowerGift && sunny(s)))) ||
    s.move.named('G-Max Fireball'),
  'Steely Spirit': ({field}, {move}) => field.attackerSide.isSteelySpirit && move.hasType('Steel'),
  'Cherrim-Sunshine': s =>
    s.g > 4 &&
    sunny(s) &&
    either(s, mon => mon.named('Cherrim-Sunshine') && mon.hasAbility('Flower Gift')),
  'Utility Umbrella': s =>
    (sunny(s) || rainy(s)) &&
    either(
      s,
      (mon, _, side) =>
        mon.hasItem('Utility Umbrella') &&
        (side.isFlowerGift ||
          mon.hasAbility('Solar Power', 'Flower Gift', 'Forecast') ||
          s.move.named('Solar Beam', 'Solar Blade') ||
          (readsSpeed(s) && mon.hasAbility('Chlorophyll', 'Swift Swim'))),
    ),
  'Mega Sol': ({g, attacker, defender, move, field}) =>
    g === 9 &&
    attacker.hasAbility('Mega Sol') &&
    field.weather &&
    (move.named('Solar Beam', 'Solar Blade') ||
      (field.hasWeather('Sand', 'Snow') && defender.hasType('Rock', 'Ice'))),
  Intimidate: s =>
    either(
      s,
      (mon, foe) =>
        intimidates(foe) &&
        (mon.hasAbility('Mirror Armor', 'Flower Veil') ||
          (mon.hasAbility('Defiant', 'Competitive') && mon.boosts.atk === -6)),
    ),
  Simple: (s, {rawDesc}) =>
    either(
      s,
      (mon, foe) =>
        mon.hasAbility('Simple') &&
        (s.g === 4
          ? (rawDesc.isCritical && Object.values(mon.boosts).some(Boolean)) ||
            (s.move.dropsStats && looped(s)) ||
            (readsSpeed(s) && mon.boosts.spe) ||
            intimidates(foe)
          : s.move.named('Spectral Thief') || mon.hasItem(`${s.field.terrain} Seed`)),
    ),
  'boosted stat': (s, result) =>
    ['attacker', 'defender'].some(
      role =>
        s[role].boostedStat === 'auto' &&
        getQPBoostedStat(result[role]) !==
          getQPBoostedStat({...result[role], boosts: s[role].boosts}),
    ),
  'suppressed item': ({attacker, defender, move, field}) =>
    move.named('Acrobatics', 'Poltergeist') &&
    [move.named('Acrobatics') ? attacker : defender].some(
      mon => mon.item && (field.isMagicRoom || mon.hasAbility('Klutz')),
    ),
  'kept Booster Energy': s =>
    s.move.named('Acrobatics', 'Poltergeist', 'Knock Off', 'Fling', 'Thief', 'Covet') &&
    either(s, mon => mon.hasItem('Booster Energy')),
  orbs: ({attacker}, {move, rawDesc}) =>
    !rawDesc.attackerItem &&
    move.hasType('Dragon', 'Steel', 'Water', 'Ghost') &&
    /^(Dialga.*Adamant|Palkia.*Lustrous|Giratina.*Griseous)/.test(attacker.name + attacker.item),
  Fling: ({g, attacker, move}) =>
    move.named('Fling') &&
    attacker.item &&
    (!getFlingPower(attacker.item, g) || /^TR\d/.test(attacker.item)),
  Speed: (s, result) =>
    readsSpeed(s) &&
    (either(s, mon => mon.isDynamaxed && mon.hasItem('Choice Scarf')) ||
      (s.g === 0 && [result.attacker, result.defender].some(mon => mon.stats.spe === 999))),
  'Nature Power': ({g, attacker, defender, move, field}) =>
    move.named('Nature Power') &&
    (attacker.hasAbility(...RETYPERS) ||
      defender.hasAbility('Bulletproof') ||
      (g === 3 && field.gameType === 'Doubles') ||
      (attacker.hasAbility('Prankster') &&
        (defender.teraType || defender.hasAbility(...PRIORITY_GUARDS)))),
  'move types': ({g, attacker, move}) =>
    (move.named('Techno Blast') && g <= 6 && attacker.hasAbility(...RETYPERS)) ||
    (move.named('Revelation Dance') && attacker.teraType === 'Stellar'),
  Struggle: ({g, attacker, defender, move}) =>
    move.named('Struggle') &&
    (attacker.hasAbility('Protean', 'Libero') ||
      attacker.teraType === 'Stellar' ||
      (g > 4 && defender.hasAbility('Wonder Guard', 'Tera Shell'))),
  'Terapagos-Stellar': ({attacker, move}) =>
    attacker.named('Terapagos-Stellar') &&
    attacker.teraType === 'Stellar' &&
    !move.isStellarFirstUse &&
    move.bp < 60,
  'Order Up': ({attacker, move}) => move.named('Order Up') && attacker.hasAbility('Mega Launcher'),
  'Iron Ball': ({g, defender}, {move}) =>
    g === 0 &&
    move.hasType('Ground') &&
    defender.hasItem('Iron Ball') &&
    defender.hasAbility('Levitate', 'Eelevate'),
  'gen 5 minimum': ({g}, result) =>
    g === 5 && [result.damage].flat(2).includes(1) && hasFinalModifier(result),
  'Karate Chop': ({g, move}) => g === 1 && move.named('Karate Chop') && !move.isCrit,
  'Dream Eater': ({g, defender, move}) =>
    g >= 1 && g <= 4 && move.named('Dream Eater') && !defender.hasStatus('slp'),
  'frozen Flash Fire': ({g, defender}) =>
    (g === 3 || g === 4) && defender.hasAbility('Flash Fire') && defender.hasStatus('frz'),
  'Smelling Salts': ({g, defender, move}) =>
    (g === 3 || g === 4) && move.named('Smelling Salts') && defender.hasStatus('par'),
  'Weather Ball': ({g}, {move}) => g === 3 && move.named('Weather Ball') && move.hasType('Normal'),
  'Gyro Ball': ({g, move}) => g === 4 && move.named('Gyro Ball'),
  Download: s =>
    s.g === 4 &&
    either(s, (mon, foe) => mon.hasAbility('Download') && (foe.boosts.def || foe.boosts.spd)),
  Gooey: s =>
    bond(s) &&
    s.move.named('Gyro Ball') &&
    s.defender.hasAbility(...SLOWERS) &&
    s.attacker.hasItem('Clear Amulet', 'Protective Pads'),
  'Weak Armor': s =>
    repeats(s) && s.defender.hasAbility('Weak Armor') && s.move.overrideDefensiveStat,
  'lost Guts or Merciless': s =>
    looped(s) && s.defender.hasAbility(...MUMMIES) && s.attacker.hasAbility('Guts', 'Merciless'),
  'Stellar least power': ({attacker, move}) =>
    attacker.teraType === 'Stellar' && move.isStellarFirstUse && move.timesUsed > 1 && move.bp < 60,
  'bound Fling': ({g, attacker, move}) =>
    move.named('Fling') && (/^Arceus.*Plate$/.test(attacker.name + attacker.item) ||
      attacker.item === requiredItem(g, attacker.name) ||
      (attacker.hasItem('Booster Energy') && attacker.hasAbility('Protosynthesis', 'Quark Drive'))),
  'between hits': (s, {move}) => {
    const data = Dex.forGen(s.g || 9).moves.get(move.name);
    return repeats(s) &&
      (move.isMax || data.selfBoost || readsSpeed(s) ||
        s.move.named('Foul Play', 'Punishment', 'Weather Ball', 'Terrain Pulse', 'Nature Power') ||
        s.defender.hasStatus('frz') || s.attacker.hasAbility('Serene Grace') ||
        data.secondaries?.some(effect => effect.chance === 100 && !effect.volatileStatus &&
          !move.named('Power-Up Punch')) ||
        (s.defender.hasItem('Kee Berry', 'Maranga Berry') &&
          (s.defender.hasAbility('Ripen') || /Unnerve|As One/.test(s.attacker.ability))) ||
        (s.defender.hasAbility('Seed Sower', 'Sand Spit') &&
          either(s, mon => mon.hasItem('Grassy Seed') || mon.hasAbility('Forecast', 'Mimicry'))) ||
        (s.move.timesUsed > 1 && s.attacker.hasItem('Metronome')) ||
        CHANGES_LATER_HITS.includes(move.name) ||
        either(s, mon => [mon.ability, mon.item].some(name => CHANGES_LATER_HITS.includes(name))));
  },
  'no power': ({g, move}) =>
    POWERLESS.includes(move.name) ||
    (move.overrides?.basePower === undefined &&
      (move.named('Magnitude', 'Present', 'Beat Up', 'Spit Up', 'Trump Card') ||
        takesItsPower(Dex.forGen(g || 9).moves.get(move.originalName)))),
  'Max move of a Z or Max move': ({g, attacker, move}) => {
    const {isZ, isMax} = Dex.forGen(g || 9).moves.get(move.originalName);
    return attacker.isDynamaxed && (isZ || isMax);
  },
  'Hidden Power': ({move}) => move.named('Hidden Power'),
  shields: ({defender}, {move}) =>
    (defender.hasAbility('Disguise') && defender.named('Mimikyu', 'Mimikyu-Totem')) ||
    (defender.hasAbility('Ice Face') && defender.named('Eiscue')) ||
    (defender.hasAbility('Mountaineer') && move.hasType('Rock')),
  Damp: s =>
    s.move.named('Explosion', 'Self-Destruct', 'Misty Explosion', 'Mind Blown') &&
    either(s, mon => mon.hasAbility('Damp')),
  Mimicry: s => s.field.terrain && either(s, mon => mon.hasAbility('Mimicry')),
  'Stance Change': ({attacker}) =>
    attacker.named('Aegislash-Shield') && attacker.hasAbility('Stance Change'),
  'Speed on entry': s =>
    readsSpeed(s) &&
    either(s, (mon, foe) =>
      (mon.hasAbility('Unburden') && mon.hasItem(`${s.field.terrain} Seed`)) ||
      (mon.hasAbility('Rattled') && intimidates(foe))),
  happiness: ({attacker, move}) =>
    attacker.happiness !== undefined && move.named('Return', 'Frustration'),
  'the order in Trick Room': s => s.field.isTrickRoom && readsOrder(s),
  'the order within a priority': s =>
    readsOrder(s) &&
    either(s, mon =>
      mon.hasAbility('Stall') || mon.hasItem('Lagging Tail', 'Full Incense', 'Custap Berry')),
  'Analytic and priority': ({g, attacker, move}) =>
    attacker.hasAbility('Analytic') &&
    (Dex.forGen(g || 9).moves.get(move.name).priority !== 0 || move.named('Grassy Glide')),
  'a type lost to Tera': ({attacker, move}) =>
    move.named('Burn Up', 'Double Shock') && attacker.teraType &&
    attacker.hasOriginalType(move.type),
  'switched off': s => either(s, mon => mon.isSwitchedOff),
  'an item used on entry': s =>
    either(s, (mon, foe) =>
      (mon.hasItem('Adrenaline Orb') && intimidates(foe)) ||
      (mon.hasItem('Room Service') && s.field.isTrickRoom)),
  'sure critical hit': ({g, attacker, move}) =>
    (g === 0 || g > 5) && !move.isCrit && Dex.forGen(g || 9).moves.get(move.name).critRatio > 1 &&
    ((attacker.hasAbility('Super Luck') && attacker.hasItem('Scope Lens', 'Razor Claw')) ||
      /^(Chansey.*Lucky Punch|.*fetch.*(Leek|Stick))$/.test(attacker.name + attacker.item)),
  'Spikes at full HP': ({defender, field}) =>
    field.defenderSide.spikes && defender.hasAbility('Multiscale', 'Shadow Shield', 'Tera Shell') &&
    (field.isGravity || defender.hasItem('Air Balloon', 'Iron Ball')),
  'more than full HP': s => either(s, mon => mon.curHP() > mon.maxHP()),
  'no Defence': (_, result) => !Number.isFinite(result.range()[1]),
  'wrapped rolls': (_, {damage}) =>
    [damage].concat(damage).some(hit => hit.some?.((roll, i) => +roll < +hit[i - 1])),
};

// Where the library is odd and the simulator does not settle it.
export const UNJUDGED = {
  'Neutralizing Gas': s =>
    either(
      s,
      (mon, foe) =>
        mon.hasAbility('Neutralizing Gas') &&
        (/Intimidate|Download|Dauntless|Intrepid|Embody|Wind Rider/.test(foe.ability) ||
          /Air Lock|Cloud Nine|Forecast|Klutz|Infiltrator/.test(foe.ability) ||
          readsSpeed(s) ||
          (s.move.isMax && foe.hasAbility(...RETYPERS)) ||
          [s.field, s.field.attackerSide, s.field.defenderSide].some(flags =>
            Object.keys(flags).some(
              key => flags[key] && /Aura|Ruin|Gift|Battery|Spot|Guard|Spirit/.test(key),
            ),
          )),
    ),
  'broken aura': (s, {move}) =>
    breaksMold(s) &&
    ((s.g === 9 && s.defender.hasAbility('Aura Guard')) ||
      (move.hasType('Dark', 'Fairy') &&
        (s.field.isDarkAura || s.field.isFairyAura || s.field.isAuraBreak))),
  "Mold Breaker and its ally's Flower Gift": s =>
    breaksMold(s) &&
    sunny(s) &&
    s.field.attackerSide.isFlowerGift &&
    (s.field.defenderSide.isFlowerGift || s.field.defenderSide.isFriendGuard),
  'Fling under Tera': ({g, attacker, move}) =>
    move.named('Fling') && attacker.teraType && !getFlingPower(attacker.item, g),
  'one target left': ({move}) =>
    move.named('Expanding Force', 'Tera Starstorm') && move.overrides?.target,
  'two Flower Gifts': s =>
    sunny(s) && either(s, (mon, _, side) => side.isFlowerGift && mon.hasAbility('Flower Gift')),
  'twice retyped': ({attacker, move}) =>
    (attacker.hasAbility('Normalize') && (move.isMax || move.named('Thousand Arrows'))) ||
    ((move.isZ || move.isMax) &&
      (/Judgment|Natural Gift|Techno Blast|Revelation Dance|Aura Wheel/.test(move.originalName) ||
        (attacker.hasAbility(...RETYPERS) &&
          /Weather Ball|Terrain Pulse/.test(move.originalName)))),
  'boosted stat under Power Trick': s =>
    either(s, (mon, _, side) => mon.boostedStat === 'auto' && side.isPowerTrick),
  '5324 or 5325': (_, {defender, rawDesc}) =>
    /Protosynthesis|Quark Drive/.test(rawDesc.defenderAbility) &&
    (rawDesc.defenderItem ||
      rawDesc.attackerAbility ||
      rawDesc.isSwordOfRuin ||
      rawDesc.isBeadsOfRuin ||
      rawDesc.weather ||
      [defender.rawStats.def, defender.rawStats.spd, defender.stats.def, defender.stats.spd].some(
        stat => (stat * 5324 + 2047) >> 12 !== (stat * 5325 + 2047) >> 12,
      )),
  'Ring Target': ({defender, move}) =>
    move.named('Thousand Arrows') && defender.hasItem('Ring Target'),
  'Speed between hits': s =>
    repeats(s) &&
    readsSpeed(s) &&
    s.defender.hasAbility('Weak Armor', ...SLOWERS) &&
    !(bond(s) && s.move.named('Gyro Ball')),
  'weather against weather': s =>
    (s.attacker.hasAbility('Mega Sol') && either(s, mon => mon.hasItem('Utility Umbrella'))) ||
    (repeats(s) &&
      s.defender.hasAbility('Sand Spit') &&
      (s.attacker.hasAbility('Air Lock', 'Cloud Nine') || / /.test(s.field.weather))),
  bows: ({g, attacker}, {move}) =>
    g > 2 && attacker.hasItem('Pink Bow', 'Polkadot Bow') && move.hasType('Normal'),
  Metronome: ({g, attacker, move}) =>
    g === 4 && attacker.hasItem('Metronome') && move.timesUsedWithMetronome === 4,
};
