// A second writing of the manual's characters, as straight code with no rule tables. It turns a
// character into the entries of a /dpr request. Weapons and cantrips are records of data/.
// Of spells it knows only those that have one part and are over at once, and it has no `extras`.
import {faces} from './dnd-dice-model.js';
import {payForFeats, steps, supplies} from './dnd-supplies-model.js';
import {is, isMelee, isWeapon, rolls, takeTurns, unarmed} from './dnd-turns-of-a-character.js';

const casting = {Bard: 'cha', Cleric: 'wis', Druid: 'wis', Sorcerer: 'cha', Warlock: 'cha',
  Wizard: 'int', Paladin: 'cha', Ranger: 'wis'};
const mental = ['int', 'wis', 'cha'];
const lowestSlots = {'Divine Favor': 1, 'Shadow Blade': 2, 'Conjure Minor Elementals': 4};
const blade = (name, damage, properties, mastery) =>
  ({name, damage, properties, mastery, category: 'simple', damageType: 'psychic', conjured: true});
const named = (choice) => (typeof choice === 'string' ? {name: choice} : choice ?? {});

function bestOf(c, allowed) {
  const ties = [...(c.of('Barbarian') ? ['str'] : []), 'cha', 'int', 'wis', 'dex', 'str']
    .filter((each) => allowed.includes(each));
  const score = (ability) => c.abilities?.[ability] ?? 10;
  const rivals = c.abilities?.[ties[0]] ? ties : ties.filter((each) => score(each) >= 16);
  return rivals.sort((a, b) => score(b) - score(a))[0] ?? ties[0];
}

function cantripAbility(c) {
  const allowed = c.cantrip.classes.filter((name) => c.of(name) || (name === 'Wizard' && c.third))
    .map((name) => casting[name]);
  return bestOf(c, allowed.length ? allowed : mental);
}

function abilityOf(c, {weapon, main, cantrip}) {
  if (cantrip && (!weapon || cantrip.name === 'True Strike')) {
    return cantripAbility(c);
  }
  if (!weapon) {
    const byClass = c.classes.map((entry) => (/Knight|Trickster/.test(entry.subclass) &&
      entry.level >= 3 ? 'int' : casting[entry.class]));
    return byClass.find(Boolean) ?? bestOf(c, mental);
  }
  const hexWarrior = c.sub('Hexblade') >= 1 && (c.pact || !is(weapon, 'two-handed'));
  return bestOf(c, [
    weapon.ranged ? 'dex' : 'str', (is(weapon, 'finesse') || c.martialArts) && 'dex',
    main && isWeapon({weapon}) && (hexWarrior || (c.modern && c.pact)) && 'cha',
    main && c.enchanted && 'wis', c.modern && c.sub('Bladesinger') && isWeapon({weapon}) && 'int']);
}

function takeUpArms(c, character, find) {
  c.cantrip = find(character.cantrip);
  c.blade = /Blade|True Strike/.test(c.cantrip?.name);
  c.weapon = character.weapon === unarmed.name ? unarmed : find(character.weapon);
  if (character.usual && c.sub('Soulknife') >= 3) {
    c.weapon = blade('Psychic Blade', '1d6', ['finesse'], 'vex');
    c.cantrip = c.blade ? c.cantrip : undefined;
  }
  const blends = c.classes.some(({subclass}) => /Knight|Bladesinger/.test(subclass) ||
    (c.modern && subclass === 'Valor'));
  if (c.running('Shadow Blade') && (c.weapon || character.usual || blends)) {
    c.weapon = blade('Shadow Blade', `${1 + steps(c.slot, 2, 3, 5, 7)}d8`, ['finesse', 'light']);
    c.cantrip = character.usual && !c.blade ? undefined : c.cantrip;
  }
  if (c.blade && c.weapon?.ranged && c.cantrip.name !== 'True Strike') {
    c.cantrip = undefined; // No blade came to replace the bow.
    c.blade = false;
  }
  const offHand = find(character.offHand);
  const areLight = is(c.weapon, 'light') && is(offHand, 'light');
  c.offHand = areLight || c.feat('Dual Wielder') ? offHand : undefined;
  c.melee = isMelee(c);
  c.polearm = ['Quarterstaff', 'Spear', 'Glaive', 'Halberd', ...c.modern ? ['Lance', 'Pike'] : []]
    .includes(c.weapon?.name);
  c.loads = is(c.weapon, 'loading') && !(c.feat('Crossbow Expert') && /Cross/.test(c.weapon.name));
  c.enchanted = c.shillelagh && /^(Club|Quarterstaff)$/.test(c.weapon?.name);
  c.weaves = c.weapon && c.cantrip && (c.sub('Bladesinger') >= 6 ||
    (c.modern && (c.sub('Eldritch Knight') >= 7 || c.sub('Valor') >= 6)));
}

function spendOnTheFight(c) {
  const {daily, shortRests, take} = c.have;
  const channels = daily(shortRests + (c.modern ? 2 + steps(c.of('Paladin'), 11) : 1));
  const rages = steps(c.of('Barbarian'), 1, 1, 3, 6, 12, 17);
  c.raging = c.rage && rages > 0 &&
    (daily(rages + (c.modern ? shortRests : 0)) > 0 || (!c.modern && c.of('Barbarian') === 20));
  c.cursed = c.hexbladesCurse && c.sub('Hexblade') >= 1 && daily(1 + shortRests) > 0;
  c.sacred = c.sacredWeapon && c.sub('Devotion') >= 3 && channels > 0;
  c.vowed = c.vowOfEnmity !== false && c.sub('Vengeance') >= 3 && channels > 0;
  c.innate = c.innateSorcery && c.modern && c.of('Sorcerer') > 0 && daily(2) > 0;
  const {name, slotLevel} = named(c.concentration);
  c.slot = name ? take(lowestSlots[name] ?? 3, slotLevel) : 0;
  c.running = (each) => each === name && c.slot > 0;
  c.hasted = c.haste || c.running('Haste');
  c.spectre = c.spiritualWeapon && take(2) > 0;
}

function describe(character, {rules, find, rounds, day, fight = 0}) {
  const c = {...character, modern: rules === '2024'};
  c.of = (name) => c.classes.find((entry) => entry.class === name)?.level ?? 0;
  c.sub = (name) => {
    const level = c.classes.find((entry) => entry.subclass === name)?.level ?? 0;
    return c.modern && level < 3 ? 0 : level;
  };
  c.level = c.classes.reduce((sum, entry) => sum + entry.level, 0);
  c.pb = 1 + Math.ceil(c.level / 4);
  c.tier = steps(c.level, 5, 11, 17);
  c.third = Math.max(c.sub('Eldritch Knight'), c.sub('Arcane Trickster')) >= 3;
  c.targets = Math.max(c.targets ?? 1, c.secondTarget ? 2 : 1);
  const {feats, mainScore} = payForFeats(c);
  c.feat = (name) => feats.includes(name);
  c.style = (name) => c.fightingStyles.includes(name) &&
    (c.of('Fighter') >= 1 || c.of('Paladin') >= 2 || c.of('Ranger') >= 2);
  c.have = supplies(c, day, fight);
  spendOnTheFight(c);
  takeUpArms(c, character, find);
  c.pact = (c.pactWeapon ?? c.sub('Hexblade') > 0) && c.melee && isWeapon(c) &&
    c.of('Warlock') >= (c.modern ? 1 : 3);
  c.reckless = c.recklessAttack && c.of('Barbarian') >= 2;
  c.opening = c.surprise ||
    (c.firstRound ?? (!c.modern && c.sub('Gloom Stalker') >= 3 && rounds > 1));
  const suitsMonk = (w) => !w.ranged && (w.name === 'Shortsword' || (c.modern && is(w, 'light')) ||
    (w.category === 'simple' && (c.modern || !is(w, 'two-handed'))));
  c.martialArts = c.of('Monk') && c.weapon && [c.weapon, c.offHand ?? unarmed].every(suitsMonk);
  c.monkDie = 4 + 2 * (steps(c.of('Monk'), 5, 11, 17) + c.modern);
  c.mastered = (w) => c.modern && c.mastery !== false && (['Fighter', 'Paladin', 'Ranger', 'Rogue']
    .some(c.of) || (c.of('Barbarian') && !w?.ranged)) && w?.mastery;
  const main =
    abilityOf(c, {weapon: c.weapon, main: true, cantrip: c.weaves ? undefined : c.cantrip});
  const capstone = {str: c.of('Barbarian') === 20, dex: c.modern && c.of('Monk') === 20};
  c.score = (name) => c.abilities?.[name] ??
    (name === main ? mainScore(name) : 16) + (capstone[name] ? 4 : 0);
  c.mod = (name) => Math.floor((c.score(name) - 10) / 2);
  return c;
}

// Returns the parts of each casting, and leaves the slots that remain to the two kinds of Smite.
function handOutSlots(c, find, turns) {
  const {take, slots, endless} = c.have;
  const {name, slotLevel, uses = turns, targets = c.targets} = named(c.spell);
  const spell = find(name);
  const castings = faces(spell ? Math.min(uses, turns) : 0)
    .map(() => take(spell.level, slotLevel)).filter(Boolean).map((slot) => {
      const [part] = spell.parts;
      const above = slot - spell.level;
      return [{spell, part, slot, above, targets: spell.area ? targets : 1,
        count: (part.count ?? 1) + above * (part.perSlot?.count ?? 0)}];
    });
  const byPact = c.eldritchSmite && c.pact && c.of('Warlock') >= 5;
  c.pacts = byPact ? slots.filter((slot) => slot.pact).length : 0;
  const levels = slots.filter((slot) => !(byPact && slot.pact)).map((slot) => slot.level)
    .filter((level) => level <= (c.smite?.slotLevel ?? 9)).sort((a, b) => b - a);
  c.smites = c.smite && c.of('Paladin') >= 2 && c.melee
    ? levels.slice(0, endless ? 1 : c.smite.uses) : [];
  return castings;
}

function cantripDamage(c) {
  const {name, classes, die, beams, damageType, evocation} = c.cantrip;
  const plus = (applies, ability) => (applies ? Math.max(c.mod(ability), 0) : 0);
  const own = (each, level) => classes.includes(each) && c.of(each) >= level;
  const bonus = plus(c.modern ? own('Cleric', 7) : own('Cleric', 8) && c.sub('Light'), 'wis') +
    plus(c.modern && own('Druid', 7), 'wis') +
    plus(own('Warlock', 2) && (c.modern || name === 'Eldritch Blast'), 'cha') +
    plus(c.sub('Draconic') >= 6 && /acid|cold|fire|lightning|poison/.test(damageType), 'cha') +
    plus(c.sub('Evoker') >= 10 && evocation && classes.includes('Wizard'), 'int');
  return {dice: beams ? 1 : steps(c.level, 1, 5, 11, 17), sides: die, bonus, type: damageType};
}

const magicBonus = (c, hit) =>
  (isWeapon(hit) && hit.weapon.name !== 'Shadow Blade' ? c.magicBonus : 0);

function weaponDamage(c, hit) {
  const {weapon, ability} = hit;
  const versatile = hit.main && c.twoHanded && weapon.versatileDamage;
  const enchanted =
    hit.main && c.enchanted && ['1d8', '1d10', '1d12', '2d6'][c.modern ? c.tier : 0];
  const [dice, sides = 0] = (enchanted || versatile || weapon.damage).split('d').map(Number);
  const monkDie = c.martialArts && dice === 1 ? c.monkDie : 0;
  const twoHands = Boolean(versatile) || is(weapon, 'two-handed');
  const meleeWeapon = isMelee(hit) && isWeapon(hit);
  const adds = !hit.off ? !hit.cleave : c.style('Two-Weapon Fighting') ||
    (c.modern && c.feat('Crossbow Expert') && /Cross/.test(weapon.name));
  const bonus = (adds ? c.mod(ability) : Math.min(c.mod(ability), 0)) +
    magicBonus(c, hit) +
    (!c.modern && c.sub('Bladesinger') >= 14 && meleeWeapon ? Math.max(c.mod('int'), 1) : 0) +
    (c.modern && hit.cantrip?.classes.includes('Warlock') && c.of('Warlock') >= 2
      ? Math.max(c.mod('cha'), 0) : 0) +
    (c.style('Dueling') && meleeWeapon && !twoHands && !c.offHand ? 2 : 0) +
    (c.raging && ability === 'str' ? 2 + steps(c.of('Barbarian'), 9, 16) : 0) +
    (c.sub('Oathbreaker') >= 7 && meleeWeapon ? Math.max(c.mod('cha'), 1) : 0) +
    (c.modern && c.feat('Great Weapon Master') && is(weapon, 'heavy') && hit.inAction ? c.pb : 0);
  const force = c.modern && (enchanted || (weapon === unarmed && c.of('Monk') >= 6));
  const shape = hit.small ? {dice: 1, sides: 4, type: hit.butt ? 'bludgeoning' : 'psychic'}
    : {dice, sides: Math.max(sides, monkDie), type: force ? 'force' : weapon.damageType};
  return {...shape, bonus, great: meleeWeapon && twoHands};
}

function damageOf(c, hit) {
  if (hit.part) {
    const {damage, perSlot} = hit.part;
    const text = [damage, ...Array(perSlot?.damage ? hit.above : 0)
      .fill(perSlot?.damage)].join('+');
    return {text, bonus: 0, type: /\[(\w+)/.exec(damage)[1]};
  }
  if (hit.spectre) {
    return {text: '1d8 [force]', bonus: c.mod(hit.ability), type: 'force'};
  }
  const shape = hit.weapon ? weaponDamage(c, hit) : cantripDamage(c);
  const bursts = hit.cantrip?.name === 'Sorcerous Burst' && c.mod(hit.ability) > 0;
  const dice = `${shape.dice}${shape.sides ? `d${shape.sides}` : ''}`;
  return {...shape, text: `${dice}${bursts ? `x${c.mod(hit.ability)}=8` : ''} [${shape.type}]`};
}

function empowerment(c, {spell}, type) {
  const plus = (applies, ability) => (spell && applies ? Math.max(c.mod(ability), 0) : 0);
  return plus(c.sub('Draconic') >= 6 && /acid|cold|fire|lightning|poison/.test(type), 'cha') +
    plus(c.sub('Evoker') >= 10 && spell?.evocation, 'int');
}

function followUp(c, {cantrip}) {
  if (cantrip?.name === 'Booming Blade' && c.moveChance) {
    return {damage: `${c.tier + 1}d8 [thunder]`, chance: c.moveChance, oncePerRound: true};
  }
  return cantrip?.name === 'Green-Flame Blade' && c.targets > 1
    ? {damage: `${c.tier}d8 + ${c.mod(cantripAbility(c))} [fire]`, otherTarget: true} : undefined;
}

function edges(c, hit, turn) {
  const {weapon, ability} = hit;
  const marked = c.vowed || (c.modern && c.huntersMark && c.of('Ranger') >= 17);
  const tooHeavy = c.modern ? c.score(weapon?.ranged ? 'dex' : 'str') < 13
    : c.species === 'Halfling';
  return {
    advantage: Boolean(c.advantage || hit.innate || hit.assassinates || (marked && !hit.other) ||
      (c.reckless && ability === 'str' && (c.modern || !hit.reaction)) ||
      (turn.spirited && weapon && !hit.reaction) || (turn.aimed && hit.first)),
    disadvantage: Boolean(c.disadvantage || (is(weapon, 'heavy') && tooHeavy)),
    elvenAccuracy: c.feat('Elven Accuracy') && ability !== 'str', bonusDice: c.bless && '1d4',
    halflingLuck: c.species === 'Halfling',
    autoCrit: Boolean(hit.assassinates && c.surprise && !c.modern),
  };
}

function attackOf(c, hit, turn, {sides, type, great}) {
  const {weapon, ability} = hit;
  const sacred = c.sacred && hit.main && isWeapon(hit) && (!c.modern || c.melee);
  const pierces = c.feat('Piercer') && isWeapon(hit) && type === 'piercing' && sides > 0;
  const critDice = !sides ? 0
    : (!c.modern && isMelee(hit) ? steps(c.of('Barbarian'), 9, 13, 17) : 0) +
    pierces + (c.species === 'Half-Orc' && isMelee(hit) && isWeapon(hit));
  const mastery = c.mastered(weapon);
  const greatWeaponFighting = Boolean(great && c.style('Great Weapon Fighting'));
  const savageAttacker = c.feat('Savage Attacker') && isWeapon(hit) && (c.modern || isMelee(hit));
  const opens = hit.flurry && c.sub('Open Hand') >= 3;
  return {
    ...edges(c, hit, turn), when: hit.when, otherTarget: hit.other, followUp: followUp(c, hit),
    toHit: c.pb + c.mod(ability) + magicBonus(c, hit) +
      (c.style('Archery') && weapon?.ranged ? 2 : 0) + (sacred ? Math.max(c.mod('cha'), 1) : 0),
    critRange: Math.min(20 - (weapon ? steps(c.sub('Champion'), 3, 15) : 0),
      c.cursed && !hit.other ? 19 : 20),
    critDamage: critDice ? `${critDice}d${sides}` : undefined, greatWeaponFighting, savageAttacker,
    piercer: pierces && !greatWeaponFighting && !savageAttacker,
    crusher: c.feat('Crusher') && type === 'bludgeoning',
    powerAttack: Boolean(!c.modern && c.powerAttack === 'on' && (weapon?.ranged
      ? c.feat('Sharpshooter') : c.feat('Great Weapon Master') && is(weapon, 'heavy'))),
    graze: mastery === 'graze' ? Math.max(c.mod(ability), 0) : 0, vex: mastery === 'vex',
    vexOnMiss: c.modern && c.of('Fighter') >= 13 && c.studiedAttacks !== false,
    topple: opens || mastery === 'topple' ? 8 + c.pb + c.mod(opens ? 'wis' : ability) : undefined,
    toppleAbility: opens ? 'dex' : 'con', ranged: Boolean(weapon?.ranged),
    onMiss: c.modern && c.sub('Evoker') && hit.cantrip && !weapon ? 'half' : undefined,
    ignoresCover: weapon ? weapon.ranged && c.feat('Sharpshooter') : c.feat('Spell Sniper'),
    magical: Boolean(!weapon || weapon.conjured || magicBonus(c, hit) ||
      (hit.main && c.enchanted) ||
      (!c.modern && (sacred || (c.pact && hit.main) || (weapon === unarmed && c.of('Monk') >= 6)))),
  };
}

// Returns a hit with its entries, and the list that they go in.
function withEntries(c, given, turn) {
  const magic = given.weapon ? undefined : given.spell ?? given.cantrip;
  const hit = {...given, ability: abilityOf(c, given), turn,
    innate: c.innate && magic?.classes.includes('Sorcerer'),
    assassinates: c.opening && c.sub('Assassin') >= 3 && turn.round === 1};
  const shape = damageOf(c, hit);
  const cursed = c.cursed && !hit.other && (rolls(hit) || hit.cantrip);
  const plus = (more) => `${shape.text} + ${shape.bonus + (cursed ? c.pb : 0) + more}`;
  const entry = {count: hit.count, damage: plus(0), inRounds: [turn.round], secondTurn: turn.second,
    reactionChance: hit.reaction ? c.reactionChance : undefined,
    spellLevel: hit.weapon ? undefined : hit.slot ?? (hit.spectre ? 2 : 0),
    elementalAdept: magic && c.feat('Elemental Adept') && shape.type === (c.element ?? 'fire')
      ? shape.type : undefined};
  const empowered = empowerment(c, hit, shape.type);
  if (rolls(hit)) {
    return {...hit, empowered, list: 'attacks',
      attack: {...entry, ...attackOf(c, hit, turn, shape)}};
  }
  if (hit.part?.kind === 'automatic') {
    return {list: 'automatic',
      entries: [{...entry, count: 1, damage: plus(empowered)}, {...entry, count: hit.count - 1}]};
  }
  const potent = c.sub('Evoker') >= (c.modern ? 3 : 6) ? 'half' : 'none';
  return {list: 'saves', entries: [{...entry, damage: plus(empowered), targets: hit.targets ?? 1,
    dc: 8 + c.pb + c.mod(hit.ability) + Boolean(hit.innate), onSave: hit.part?.onSave ?? potent,
    ability: hit.part?.ability ?? hit.cantrip.save, ignoresCover: magic.name === 'Sacred Flame'}]};
}

function smite(c, unholy) {
  const {perTurn = 1, uses, policy} = c.smite;
  const dice = c.smites.map((slot) =>
    `${Math.min(slot + 1, c.modern ? 99 : 5) + unholy}d8 [radiant]`);
  const first = [...new Set(dice)]
    .map((damage) => ({damage, uses: dice.filter((each) => each === damage).length}));
  return {damage: first.pop().damage, first: first.length ? first : undefined, perTurn, policy,
    uses: c.have.endless ? uses : dice.length, reacts: !c.modern};
}

function resourceRiders(c, ki, turns) {
  const {daily, rested, endless, pactLevel} = c.have;
  const fighter = c.sub('Battle Master');
  const die = 8 + 2 * steps(fighter, 10, 18);
  const maneuvers = c.maneuvers ?? 'damage';
  const dice = {uses: rested(3 + steps(fighter, 3, 7, 15))};
  const fists = turns.filter(({hits}) => hits.some((hit) => hit.weapon === unarmed)).length;
  const harm = c.handOfHarm !== false && c.sub('Mercy') >= 3 ? Math.min(ki, fists) : 0;
  const counted = (uses) => (endless ? undefined : uses);
  const {uses = 99, policy} = c.eldritchSmite ?? {};
  return [
    [fighter >= 3 && maneuvers === 'damage', `1d${die}`, (hit) => hit.weapon, dice],
    [fighter >= 3 && maneuvers === 'precision', undefined, (hit) => hit.weapon,
      {...dice, precision: {die, within: c.precisionWithin ?? die / 2}}],
    [harm, `1d${c.monkDie} + ${c.mod('wis')} [necrotic]`, (hit) => hit.weapon === unarmed,
      {perTurn: 1, uses: counted(harm)}],
    [c.stunningStrike && c.of('Monk') >= 5 && ki > harm, undefined,
      (hit) => isMelee(hit) && !hit.reaction,
      {stun: 8 + c.pb + c.mod('wis'), uses: counted(ki - harm), perTurn: c.modern ? 1 : undefined}],
    [c.pacts, `${pactLevel + 1}d8 [force]`, (hit) => hit.main,
      {perTurn: 1, policy, prone: true, uses: Math.min(uses, counted(c.pacts) ?? 99)}],
    [c.species === 'Goliath', '1d10 [fire]', () => true, {uses: daily(c.pb)}],
    [c.species === 'Aasimar' && c.level >= 3 && daily(1), `${c.pb} [radiant]`, () => true,
      {perTurn: 1}],
    [c.modern && c.sub('Gloom Stalker') >= 3, `2d${c.of('Ranger') >= 11 ? 8 : 6} [psychic]`,
      isWeapon, {perTurn: 1, uses: daily(Math.max(c.mod('wis'), 1))}],
  ];
}

function riders(c, unholy) {
  const all = () => true;
  const once = {perTurn: 1};
  const sneak = {perTurn: 1, reacts: true};
  const weaponAttack = (hit) => (c.modern ? isWeapon(hit) : Boolean(hit.weapon));
  const sneaks = (hit) => (is(hit.weapon, 'finesse') || hit.weapon?.ranged) &&
    (hit.attack.advantage || !hit.attack.disadvantage);
  const sneaking = c.sneakAttack !== false && c.of('Rogue') > 0;
  const mark = c.modern ? `1d${c.of('Ranger') === 20 ? 10 : 6} [force]` : '1d6';
  const running = {spellLevel: c.slot};
  const death = {double: 8 + c.pb + c.mod('dex')};
  return [
    [c.hex, '1d6 [necrotic]', (hit) => !hit.other, {spellLevel: 1}],
    [c.huntersMark, mark, (hit) => !hit.other && (c.modern || weaponAttack(hit)), {spellLevel: 1}],
    [c.running('Divine Favor'), '1d4 [radiant]', weaponAttack, running],
    [c.running('Spirit Shroud'), `${steps(c.slot, 3, 5, 7, 9)}d8 [radiant]`, all, running],
    [c.running('Conjure Minor Elementals'), `${c.slot - 2}d8 [fire]`, all, running],
    [c.blade && c.tier, `${c.tier}d${c.cantrip?.die} [${c.cantrip?.damageType}]`,
      (hit) => hit.cantrip, {spellLevel: 0}],
    [true, '1d8', (hit) => hit.ambush],
    [true, `${steps(c.of('Barbarian'), 9, 17)}d10`, (hit) => hit.brutal],
    [c.species === 'Bugbear' && c.opening, '2d6', (hit) => hit.turn.round === 1],
    [c.modern && c.feat('Charger') && c.charge, '1d8', (hit) => hit.inAction && isMelee(hit), once],
    [c.modern && c.raging && c.reckless && c.sub('Berserker') >= 3,
      `${2 + steps(c.of('Barbarian'), 9, 16)}d6`, (hit) => hit.ability === 'str', once],
    [c.raging && c.sub('Zealot') >= 3, `1d6 + ${c.of('Barbarian') >> 1} [radiant]`, all, once],
    [c.modern ? c.of('Cleric') >= 7 : c.sub('Life') >= 8,
      `${steps(c.of('Cleric'), 1, 14)}d8 [radiant]`, weaponAttack, once],
    [!c.modern && c.sub('War') >= 8, `${steps(c.of('Cleric'), 1, 14)}d8`, weaponAttack, once],
    [c.modern && c.of('Druid') >= 7, `${steps(c.of('Druid'), 1, 15)}d8 [thunder]`, isWeapon, once],
    [c.modern && c.sub('Champion') >= 10, undefined, all, {perTurn: 1, reroll: true}],
    [c.smites.length, undefined, (hit) => isMelee(hit) && (!c.modern || hit.turn.smites),
      c.smites.length && smite(c, unholy)],
    [c.of('Paladin') >= 11, '1d8 [radiant]', (hit) => isMelee(hit) && (c.modern || isWeapon(hit))],
    [c.sub('Hunter') >= 3, '1d8', weaponAttack, once],
    [c.sub('Fey Wanderer') >= 3, `1d${c.of('Ranger') >= 11 ? 6 : 4} [psychic]`, isWeapon, once],
    [sneaking, `${Math.ceil(c.of('Rogue') / 2)}d6`, sneaks, sneak],
    [sneaking && c.modern, c.of('Rogue'), (hit) => hit.assassinates && sneaks(hit), sneak],
    [c.of('Rogue') >= 17 && (c.modern ? sneaking : c.surprise), undefined,
      (hit) => hit.assassinates && (!c.modern || sneaks(hit)), {...death, ...c.modern && sneak}],
    [c.sub('Genie'), `${c.pb} [bludgeoning]`, all, once],
    [!c.modern && c.pact && c.of('Warlock') >= 12, `${Math.max(c.mod('cha'), 1)} [necrotic]`,
      (hit) => hit.main],
    [c.modern && c.pact && c.of('Warlock') >= 9, '1d6 [necrotic]', (hit) => hit.main, once],
  ];
}

// The turn's first roll is an entry of its own wherever a feature singles it out.
function listHits(c, turn) {
  const place = turn.hits.findIndex((hit) => rolls(hit) && !hit.reaction);
  const mayBeBrutal = c.modern && c.brutalStrike && c.reckless && c.of('Barbarian') >= 9;
  return turn.hits.flatMap((hit, index) => (index === place && (turn.aimed || mayBeBrutal)
    ? [{...hit, count: 1, first: true, mayBeBrutal}, {...hit, count: hit.count - 1}] : [hit]))
    .filter((hit) => hit.count > 0).map((hit) => withEntries(c, hit, turn));
}

const watches = {
  afterCrit: (hit) => isMelee(hit) && isWeapon(hit) && !hit.bonus && !hit.when,
  noCrit: (hit) => watches.afterCrit(hit),
  afterHit: (hit) => hit.inAction && hit.main,
  afterMiss: (hit) => hit.weapon && hit.when !== 'afterMiss',
};

export function translate(character, setting) {
  const c = describe(character, setting);
  const moments = faces(setting.rounds).map((round) => ({round}));
  if (c.opening && c.sub('Thief') >= 17) {
    moments.splice(1, 0, {round: 1, second: true});
  }
  const {turns, ki} = takeTurns(c, moments, handOutSlots(c, setting.find, moments.length));
  const all = turns.flatMap((turn) => listHits(c, turn));
  const hits = all.filter((hit) => hit.list === 'attacks');
  const indexes = (test) => [...hits.keys()].filter((index) => test(hits[index]));
  for (const hit of hits) {
    hit.brutal = hit.mayBeBrutal && hit.ability === 'str' && !hit.attack.disadvantage &&
      !hits.some((each) => each.attack.vex);
    hit.attack.advantage &&= !hit.brutal;
    hit.attack.follows = hit.when && indexes(watches[hit.when]);
  }
  const entries = (list) => all.filter((hit) => hit.list === list).flatMap((hit) => hit.entries);
  const guardians = {dc: 8 + c.pb + c.mod(abilityOf(c, {})), ability: 'wis', spellLevel: c.slot,
    damage: `${c.slot}d8 [radiant]`, targets: named(c.concentration).targets ?? c.targets};
  const empowered = hits.find((hit) => hit.empowered);
  return {
    attacks: hits.map((hit) => hit.attack), automatic: entries('automatic'),
    saves: [...entries('saves'), ...c.running('Spirit Guardians') ? [guardians] : []],
    riders: [...riders(c, setting.unholy), ...resourceRiders(c, ki, turns),
      [empowered, empowered?.empowered, (hit) => hit.empowered, {perTurn: 1}]]
      .filter(([has]) => has).map(([, damage, carries, {reacts, ...keys} = {}]) => {
        const spares = !reacts && (keys.perTurn || keys.uses !== undefined);
        return {damage, ...keys, on: indexes((hit) => carries(hit) && !(spares && hit.reaction))};
      }).filter((rider) => rider.on.length > 0 && rider.uses !== 0),
  };
}
