// A second writing of docs/dnd-characters.md, as straight code with no rule tables. It turns a
// character into the entries of a /dpr request. Weapons and cantrips are records of data/.
import {faces} from './dnd-dice-model.js';

const unarmed = {name: 'Unarmed Strike', category: 'simple', damage: '1',
  damageType: 'bludgeoning', properties: []};
const casting = {Bard: 'cha', Cleric: 'wis', Druid: 'wis', Sorcerer: 'cha', Warlock: 'cha',
  Wizard: 'int'};
const steps = (level, ...from) => from.filter((least) => level >= least).length;
const is = (weapon, property) => weapon?.properties.includes(property);
const isWeapon = (hit) => Boolean(hit.weapon) && hit.weapon !== unarmed;
const isMelee = (hit) => Boolean(hit.weapon) && !hit.weapon.ranged;

function abilityOf(c, weapon, isMain) {
  let allowed = weapon?.ranged ? ['dex'] : ['str'];
  if (!weapon) {
    allowed = c.cantrip.classes.filter((name) => c.of(name)).map((name) => casting[name]);
    allowed = allowed.length ? allowed : ['int', 'wis', 'cha'];
  } else if (is(weapon, 'finesse') || c.martialArts) {
    allowed.push('dex');
  }
  const hexWarrior = c.sub('Hexblade') >= 1 && (c.pact || !is(weapon, 'two-handed'));
  if (isMain && isWeapon({weapon}) && (hexWarrior || (c.modern && c.pact))) {
    allowed.push('cha');
  }
  const ties = [...(c.of('Barbarian') ? ['str'] : []), 'cha', 'int', 'wis', 'dex', 'str'];
  const score = (ability) => c.abilities?.[ability] ?? 10;
  return ties.filter((each) => allowed.includes(each)).sort((a, b) => score(b) - score(a))[0];
}

function describe(character, rules, find) {
  const c = {...character, modern: rules === '2024'};
  c.of = (name) => c.classes.find((entry) => entry.class === name)?.level ?? 0;
  c.sub = (name) => {
    const level = c.classes.find((entry) => entry.subclass === name)?.level ?? 0;
    return c.modern && level < 3 ? 0 : level;
  };
  c.level = c.classes.reduce((sum, entry) => sum + entry.level, 0);
  c.pb = 1 + Math.ceil(c.level / 4);
  c.cantrip = find(character.cantrip);
  c.weapon = character.weapon === unarmed.name ? unarmed : find(character.weapon);
  c.offHand = find(character.offHand);
  c.feat = (name) => c.feats.includes(name);
  c.style = (name) => c.fightingStyles.includes(name) &&
    (c.of('Fighter') >= 1 || c.of('Paladin') >= 2 || c.of('Ranger') >= 2);
  c.melee = isMelee(c);
  c.pact = c.pactWeapon && c.melee && isWeapon(c) && c.of('Warlock') >= (c.modern ? 1 : 3);
  c.raging = c.rage && c.of('Barbarian') >= 1;
  c.reckless = c.recklessAttack && c.of('Barbarian') >= 2;
  c.smiting = c.smite && c.of('Paladin') >= 2 && c.melee;
  c.opening = c.firstRound || c.surprise;
  const suitsMonk = (w) => !w.ranged && (w.name === 'Shortsword' || (c.modern && is(w, 'light')) ||
    (w.category === 'simple' && (c.modern || !is(w, 'two-handed'))));
  c.martialArts = c.of('Monk') && c.weapon && [c.weapon, c.offHand ?? unarmed].every(suitsMonk);
  c.mastered = (w) => c.modern && c.mastery !== false && (['Fighter', 'Paladin', 'Ranger', 'Rogue']
    .some(c.of) || (c.of('Barbarian') && !w?.ranged)) && w?.mastery;
  const main = abilityOf(c, c.weapon, true);
  const capstone = {str: c.of('Barbarian') === 20, dex: c.modern && c.of('Monk') === 20};
  c.score = (name) => c.abilities?.[name] ??
    16 + (name === main ? 2 * steps(c.level, 4, 8) : 0) + (capstone[name] ? 4 : 0);
  c.mod = (name) => Math.floor((c.score(name) - 10) / 2);
  return c;
}

function bonusAction(c, main, offHand) {
  const fist = {weapon: unarmed, count: 1, bonus: true};
  const again = {...main, count: 1, bonus: true};
  if (c.modern && c.smiting) {
    return [];
  }
  if (c.flurry && c.martialArts && c.of('Monk') >= 2) {
    return [{...fist, count: c.modern && c.of('Monk') >= 10 ? 3 : 2}];
  }
  if (!c.modern && ((c.raging && c.sub('Berserker') >= 3 && c.melee) ||
      (c.feat('Crossbow Expert') && c.weapon.name === 'Hand Crossbow'))) {
    return [again];
  }
  const polearms = ['Quarterstaff', 'Spear', 'Glaive', 'Halberd',
    ...c.modern ? ['Lance', 'Pike'] : []];
  const butt = c.feat('Polearm Master') && polearms.includes(c.weapon.name) &&
    {...again, butt: true};
  const usual = [offHand, butt, c.martialArts && fist].filter(Boolean).slice(0, 1);
  if (c.feat('Great Weapon Master') && c.melee && isWeapon(c)) {
    return [{...again, when: 'afterCrit'}, ...usual.map((hit) => ({...hit, when: 'noCrit'}))];
  }
  return usual;
}

function turn(c) {
  const loads = is(c.weapon, 'loading') &&
    !(c.feat('Crossbow Expert') && /Cross/.test(c.weapon.name));
  const extra = Math.max(steps(c.of('Fighter'), 5, 11, 20),
    ...['Barbarian', 'Monk', 'Paladin', 'Ranger'].map((name) => steps(c.of(name), 5)),
    c.pact ? steps(c.of('Warlock'), 5, c.modern ? 12 : 99) : 0);
  const beams = c.cantrip?.beams ? steps(c.level, 1, 5, 11, 17) : 1;
  const main = {weapon: c.weapon, main: true, count: c.cantrip || loads ? beams : 1 + extra};
  const hits = [{...main, opens: true}];
  const surges = c.actionSurge && c.of('Fighter') >= 2 && !(c.modern && c.cantrip);
  if (surges) {
    hits.push({...main, inRounds: c.of('Fighter') >= 17 ? [1, 2] : [1]});
  }
  if (c.cantrip) {
    return hits;
  }
  if (!c.modern && c.opening && c.sub('Gloom Stalker') >= 3 && !loads) {
    hits.push({...main, count: surges ? 2 : 1, inRounds: [1], ambush: true});
  }
  const offHand = c.offHand && {weapon: c.offHand, count: 1, off: true};
  const nicks = c.mastered(c.offHand) === 'nick';
  return [...hits, ...nicks ? [offHand] : [],
    ...bonusAction(c, main, !nicks && offHand && {...offHand, bonus: true})];
}

function cantripDamage(c) {
  const {name, classes, die, beams, damageType, evocation} = c.cantrip;
  const plus = (applies, ability) => (applies ? Math.max(c.mod(ability), 0) : 0);
  const own = (each, level) => classes.includes(each) && c.of(each) >= level;
  const bonus = plus(c.modern && own('Cleric', 7), 'wis') +
    plus(c.modern && own('Druid', 7), 'wis') +
    plus(own('Warlock', 2) && (c.modern || name === 'Eldritch Blast'), 'cha') +
    plus(c.sub('Draconic') >= 6 && /acid|cold|fire|lightning|poison/.test(damageType), 'cha') +
    plus(c.sub('Evoker') >= 10 && evocation && classes.includes('Wizard'), 'int');
  return {dice: beams ? 1 : steps(c.level, 1, 5, 11, 17), sides: die, bonus, type: damageType};
}

function weaponDamage(c, hit) {
  const {weapon, ability} = hit;
  const versatile = hit.main && c.twoHanded && weapon.versatileDamage;
  const [dice, sides = 0] = (versatile || weapon.damage).split('d').map(Number);
  const monkDie = c.martialArts ? 4 + 2 * (steps(c.of('Monk'), 5, 11, 17) + c.modern) : 0;
  const twoHands = Boolean(versatile) || is(weapon, 'two-handed');
  const meleeWeapon = isMelee(hit) && isWeapon(hit);
  const adds = !hit.off || c.style('Two-Weapon Fighting') ||
    (c.modern && c.feat('Crossbow Expert') && /Cross/.test(weapon.name));
  const bonus = (adds ? c.mod(ability) : Math.min(c.mod(ability), 0)) +
    (isWeapon(hit) ? c.magicBonus : 0) +
    (c.style('Dueling') && meleeWeapon && !twoHands && !c.offHand ? 2 : 0) +
    (c.raging && ability === 'str' ? 2 + steps(c.of('Barbarian'), 9, 16) : 0) +
    (c.sub('Oathbreaker') >= 7 && meleeWeapon ? Math.max(c.mod('cha'), 1) : 0) +
    (c.modern && c.feat('Great Weapon Master') && is(weapon, 'heavy') && !hit.bonus ? c.pb : 0);
  const force = c.modern && weapon === unarmed && c.of('Monk') >= 6;
  const shape = hit.butt ? {dice: 1, sides: 4, type: 'bludgeoning'}
    : {dice, sides: Math.max(sides, monkDie), type: force ? 'force' : weapon.damageType};
  return {...shape, bonus, great: meleeWeapon && twoHands};
}

function entry(c, hit) {
  const {weapon, ability} = hit;
  const {dice, sides, bonus, type, great} = weapon ? weaponDamage(c, hit) : cantripDamage(c);
  const cursed = c.hexbladesCurse && c.sub('Hexblade') >= 1;
  const sacred = c.sacredWeapon && c.sub('Devotion') >= 3 && hit.main && isWeapon(hit) &&
    (!c.modern || c.melee);
  const brutal = !c.modern && isMelee(hit) && sides ? steps(c.of('Barbarian'), 9, 13, 17) : 0;
  const mastery = c.mastered(weapon);
  return {
    count: hit.count, inRounds: hit.inRounds, when: hit.when,
    damage: `${dice}${sides ? `d${sides}` : ''} + ${bonus + (cursed ? c.pb : 0)} [${type}]`,
    toHit: c.pb + c.mod(ability) + (isWeapon(hit) ? c.magicBonus : 0) +
      (c.style('Archery') && weapon?.ranged ? 2 : 0) + (sacred ? Math.max(c.mod('cha'), 1) : 0),
    advantage: Boolean(c.advantage || (c.reckless && ability === 'str') ||
      (c.modern && c.huntersMark && c.of('Ranger') >= 17)),
    disadvantage: Boolean(c.disadvantage ||
      (c.modern && is(weapon, 'heavy') && c.score(weapon.ranged ? 'dex' : 'str') < 13)),
    elvenAccuracy: c.feat('Elven Accuracy') && ability !== 'str', bonusDice: c.bless && '1d4',
    critRange: Math.min(20 - (weapon ? steps(c.sub('Champion'), 3, 15) : 0), cursed ? 19 : 20),
    critDamage: brutal ? `${brutal}d${sides}` : undefined,
    greatWeaponFighting: Boolean(great && c.style('Great Weapon Fighting')),
    savageAttacker: c.feat('Savage Attacker') && isWeapon(hit) && (c.modern || isMelee(hit)),
    powerAttack: Boolean(!c.modern && c.powerAttack === 'on' && (weapon?.ranged
      ? c.feat('Sharpshooter') : c.feat('Great Weapon Master') && is(weapon, 'heavy'))),
    graze: mastery === 'graze' ? Math.max(c.mod(ability), 0) : 0, vex: mastery === 'vex',
    topple: mastery === 'topple' ? 8 + c.pb + c.mod(ability) : undefined,
    ranged: Boolean(weapon?.ranged),
    magical: Boolean(!weapon || (isWeapon(hit) && c.magicBonus) || (!c.modern &&
      (sacred || (c.pact && hit.main) || (weapon === unarmed && c.of('Monk') >= 6)))),
  };
}

function smiteDice(c, unholy) {
  const full = ['Bard', 'Cleric', 'Druid', 'Sorcerer', 'Wizard'].map(c.of);
  const half = [c.of('Paladin'), !c.modern && c.of('Ranger') === 1 ? 0 : c.of('Ranger')];
  const round = !c.modern && [...full, ...half].filter(Boolean).length > 1 ? Math.floor : Math.ceil;
  const caster = [...full, ...half.map((level) => round(level / 2))].reduce((a, b) => a + b);
  const highest = Math.max(Math.min(Math.ceil(c.of('Warlock') / 2), 5), Math.ceil(caster / 2));
  return Math.min(Math.min(highest, c.smite.slotLevel ?? 9) + 1, c.modern ? 99 : 5) + unholy;
}

function riders(c, unholy) {
  const all = () => true;
  const once = {perTurn: 1};
  const weaponAttack = (hit) => (c.modern ? isWeapon(hit) : Boolean(hit.weapon));
  const sneaks = (hit) => (is(hit.weapon, 'finesse') || hit.weapon?.ranged) &&
    (hit.attack.advantage || !hit.attack.disadvantage);
  const sneaking = c.sneakAttack !== false && c.of('Rogue') > 0;
  const mark = c.modern ? `1d${c.of('Ranger') === 20 ? 10 : 6} [force]` : '1d6';
  const {perTurn = 1, uses, policy} = c.smite ?? {};
  return [
    [c.hex, '1d6 [necrotic]', all],
    [c.huntersMark, mark, c.modern ? all : weaponAttack],
    [true, '1d8', (hit) => hit.ambush],
    [true, `${steps(c.of('Barbarian'), 9, 17)}d10`, (hit) => hit.brutal],
    [c.modern && c.raging && c.reckless && c.sub('Berserker') >= 3,
      `${2 + steps(c.of('Barbarian'), 9, 16)}d6`, (hit) => hit.ability === 'str', once],
    [c.modern ? c.of('Cleric') >= 7 : c.sub('Life') >= 8,
      `${steps(c.of('Cleric'), 1, 14)}d8 [radiant]`, weaponAttack, once],
    [c.modern && c.of('Druid') >= 7, `${steps(c.of('Druid'), 1, 15)}d8 [thunder]`, isWeapon, once],
    [c.smiting, c.smiting && `${smiteDice(c, unholy)}d8 [radiant]`, isMelee,
      {perTurn, uses, policy}],
    [c.of('Paladin') >= 11, '1d8 [radiant]', (hit) => isMelee(hit) && (c.modern || isWeapon(hit))],
    [c.sub('Hunter') >= 3, '1d8', weaponAttack, once],
    [c.modern && c.sub('Gloom Stalker') >= 3, `2d${c.of('Ranger') >= 11 ? 8 : 6} [psychic]`,
      isWeapon, {...once, uses: Math.max(c.mod('wis'), 1)}],
    [sneaking, `${Math.ceil(c.of('Rogue') / 2)}d6`, sneaks, once],
    [sneaking && c.modern, c.of('Rogue'), (hit) => hit.assassinates && sneaks(hit), once],
    [!c.modern && c.pact && c.of('Warlock') >= 12, `${Math.max(c.mod('cha'), 1)} [necrotic]`,
      (hit) => hit.main],
    [c.modern && c.pact && c.of('Warlock') >= 9, '1d6 [necrotic]', (hit) => hit.main, once],
  ].filter(([has]) => has);
}

const amended = (hit, marks, keys) => ({...hit, ...marks, attack: {...hit.attack, ...keys}});

export function translate(character, {rules, find, unholy, rounds}) {
  const c = describe(character, rules, find);
  let hits = turn(c).map((hit) => ({...hit, ability: abilityOf(c, hit.weapon, hit.main)}))
    .map((hit) => ({...hit, attack: entry(c, hit)}));
  if (c.cantrip?.save) {
    const onSave = c.sub('Evoker') >= (c.modern ? 3 : 6) ? 'half' : 'none';
    return {saves: hits.map(({ability, attack: {damage, inRounds}}) =>
      ({dc: 8 + c.pb + c.mod(ability), ability: c.cantrip.save, damage, inRounds, onSave}))};
  }
  if (c.opening && c.sub('Assassin') >= 3) {
    const autoCrit = Boolean(c.surprise) && !c.modern;
    hits = hits.flatMap((hit) => [
      amended(hit, {assassinates: true}, {inRounds: [1], advantage: true, autoCrit}),
      amended(hit, {}, {inRounds: (hit.inRounds ?? faces(rounds)).slice(1)})]);
  }
  if (c.modern && c.brutalStrike && c.reckless && c.of('Barbarian') >= 9 &&
      hits[0].ability === 'str' && !hits[0].attack.disadvantage &&
      !hits.some((hit) => hit.attack.vex)) {
    hits = hits.flatMap((hit) => (hit.opens ? [
      amended(hit, {brutal: true}, {count: 1, advantage: false}),
      amended(hit, {}, {count: hit.count - 1})] : [hit])).filter((hit) => hit.attack.count > 0);
  }
  return {
    attacks: hits.map((hit) => hit.attack),
    riders: riders(c, unholy).map(([, damage, carries, limits]) =>
      ({damage, on: [...hits.keys()].filter((index) => carries(hits[index])), ...limits}))
      .filter((rider) => rider.on.length > 0),
  };
}
