// Every build that the manual lets /optimize choose for a character of one class, with nothing left
// out: each weapon, pair of weapons, set of styles and set of feats.
import {weapons} from './dnd-records.js';
import {steps} from './dnd-supplies-model.js';

const physical = {'Great Weapon Master': ['str'], 'Crossbow Expert': ['dex'],
  'Sharpshooter': ['dex'],
  'Polearm Master': ['str', 'dex'], 'Dual Wielder': ['str', 'dex'], 'Sentinel': ['str', 'dex'],
  'Charger': ['str', 'dex']};
const casters = ['Bard', 'Cleric', 'Druid', 'Sorcerer', 'Warlock', 'Wizard'];
const is = (weapon, property) => weapon.properties.includes(property);

function subsets([first, ...rest], most) {
  return !first || most <= 0 ? [[]]
    : [...subsets(rest, most), ...subsets(rest, most - 1).map((others) => [first, ...others])];
}

function knows(c, modern, weapon) {
  const is14 = !modern && /^(Hand Crossbow|Longsword|Rapier|Shortsword)$/.test(weapon.name);
  const isMartial = /Barbarian|Fighter|Paladin|Ranger/.test(c.class) ||
    /^(Hexblade|Valor|War)$/.test(c.subclass);
  const isRare = /Lance|Musket|Pistol/.test(weapon.name);
  return weapon.category === 'simple' || (!isRare && (isMartial || {
    Bard: is14,
    Rogue: is14 || (modern && (is(weapon, 'finesse') || is(weapon, 'light'))),
    Monk: modern ? is(weapon, 'light') : weapon.name === 'Shortsword',
    Wizard: c.subclass === 'Bladesinger' && !weapon.ranged && !is(weapon, 'two-handed'),
  }[c.class]));
}

function styleSets(c, modern) {
  const barred = modern ? /^$/ : {Paladin: /Archery|Two/, Ranger: /Great/}[c.class] ?? /^$/;
  const count = steps(c.level, {Fighter: 1, Paladin: 2, Ranger: 2}[c.class] ?? 99) +
    (c.subclass === 'Champion' ? steps(c.level, modern ? 7 : 10) : 0);
  return subsets(['Archery', 'Dueling', 'Great Weapon Fighting', 'Two-Weapon Fighting']
    .filter((style) => !barred.test(style)), count);
}

function featSets(c, modern) {
  const {feats: given = [], abilities = {}} = c;
  const casts = casters.includes(c.class) ||
    (/Paladin|Ranger/.test(c.class) && (modern || c.level > 1)) ||
      /Knight|Trickster/.test(c.subclass);
  const open = [
    ...Object.keys(physical).filter((feat) => (modern
      ? physical[feat].some((score) => (abilities[score] ?? 16) >= 13) : feat !== 'Charger')),
    'Piercer', 'Crusher', ...modern ? [] : ['Savage Attacker'],
    ...(/Elf/).test(c.species) ? ['Elven Accuracy'] : [],
    ...casts ? ['War Caster', 'Spell Sniper', 'Elemental Adept'] : [],
  ].filter((feat) => !given.includes(feat) && (!modern || c.level >= 4));
  const count = steps(c.level, 4, 8, 12, 16, 19,
    ...{Fighter: [6, 14], Rogue: [10]}[c.class] ?? []) +
    /Variant|Custom/.test(c.species);
  return subsets(open, count - given.length).map((set) => [...given, ...set])
    .flatMap((set) => (modern ? [set, [...set, 'Savage Attacker']] : [set]));
}

function canHold(modern, main, off, feats) {
  const areLight = is(main, 'light') && is(off, 'light');
  const byFeat = feats.includes('Dual Wielder') && !off.ranged && !is(off, 'two-handed');
  return modern ? areLight || (byFeat && is(main, 'light'))
    : !main.ranged && !off.ranged && (areLight || (byFeat && !is(main, 'two-handed')));
}

function handSets(c, rules, feats) {
  const modern = rules === '2024';
  const known = weapons.filter((each) => each.rules === rules && knows(c, modern, each));
  const held = known.filter((main) => !c.weapon || main.name === c.weapon).flatMap((main) => [
    {weapon: main.name},
    ...is(main, 'versatile') ? [{weapon: main.name, twoHanded: true}] : [],
    ...known.filter((off) => canHold(modern, main, off, feats))
      .map((off) => ({weapon: main.name, offHand: off.name}))]);
  return c.cantrip ? [{}] : [{}, ...c.weapon ? [] : [{weapon: 'Unarmed Strike'}], ...held];
}

export function everyBuild({rules = '2014', character}) {
  const modern = rules === '2024';
  return featSets(character, modern).flatMap((feats) =>
    handSets(character, rules, feats).flatMap((held) => styleSets(character, modern)
      .map((fightingStyles) => ({...character, ...held, feats, fightingStyles,
        increases: 'paid'}))));
}
