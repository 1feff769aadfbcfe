// Holds /optimize to a search that leaves nothing out: every weapon, pair, style and set of feats
// that the manual allows, each sent to /compare.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {weapons} from './dnd-records.js';
import {ask, assertNear} from './dnd-support.js';

const feats = ['Crossbow Expert', 'Great Weapon Master', 'Polearm Master', 'Savage Attacker',
  'Sharpshooter', 'Dual Wielder', 'Sentinel', 'Piercer', 'Crusher', 'Charger'];
const styles = ['Archery', 'Dueling', 'Great Weapon Fighting', 'Two-Weapon Fighting'];
const is = (weapon, property) => weapon.properties.includes(property);
const martial = (weapon) => !/Lance|Musket|Pistol/.test(weapon.name);

function subsets([first, ...rest], most) {
  return !first || most === 0 ? [[]]
    : [...subsets(rest, most), ...subsets(rest, most - 1).map((others) => [first, ...others])];
}

function canHold(rules, main, off, chosen) {
  const areLight = is(main, 'light') && is(off, 'light');
  const byFeat = chosen.includes('Dual Wielder') && !off.ranged && !is(off, 'two-handed');
  return rules === '2024' ? areLight || (byFeat && is(main, 'light'))
    : !main.ranged && !off.ranged && (areLight || (byFeat && !is(main, 'two-handed')));
}

function* everyBuild({rules = '2014', character}, {knows, featCount, more = [], ownStyles = []}) {
  const known = weapons.filter((each) =>
    each.rules === rules && (each.category === 'simple' || knows(each)));
  const paid = subsets([...feats, ...more], featCount);
  const sets = rules === '2024' ? paid.flatMap((set) => [set, [...set, 'Savage Attacker']]) : paid;
  for (const chosen of sets) {
    const hands = known.flatMap((main) => [{weapon: main.name},
      ...is(main, 'versatile') ? [{weapon: main.name, twoHanded: true}] : [],
      ...known.filter((off) => canHold(rules, main, off, chosen))
        .map((off) => ({weapon: main.name, offHand: off.name}))]);
    for (const held of [{}, {weapon: 'Unarmed Strike'}, ...hands]) {
      for (const fightingStyles of subsets(ownStyles, 1)) {
        yield {character: {...character, ...held, feats: chosen, fightingStyles, increases: 'paid'}};
      }
    }
  }
}

const searches = [
  [{character: {class: 'Fighter', level: 4, reactionChance: 0.5}},
    {knows: martial, featCount: 1, ownStyles: styles}],
  [{target: {ac: 12}, character: {class: 'Barbarian', level: 5, species: 'Custom Lineage', rage: true}},
    {knows: martial, featCount: 2}],
  [{rules: '2024', rounds: 2, character: {class: 'Rogue', level: 4, species: 'Elf'}},
    {knows: (each) => is(each, 'finesse') || is(each, 'light'), featCount: 1, more: ['Elven Accuracy']}],
  [{rules: '2024', target: {resistances: ['slashing']},
    character: {class: 'Barbarian', level: 4, targets: 2, charge: true}},
  {knows: martial, featCount: 1}],
  [{day: {encounters: 3}, rounds: 2, character: {class: 'Monk', level: 4, flurry: true}},
    {knows: (each) => each.name === 'Shortsword', featCount: 1}],
];

for (const [request, allowed] of searches) {
  test(`nothing beats the best of ${JSON.stringify(request)}`, async () => {
    const {character, ...setting} = request;
    const all = [...everyBuild(request, allowed)];
    let best = 0;
    while (all.length > 0) {
      const {grid} = await ask('compare', {...setting, builds: all.splice(0, 8)});
      best = Math.max(best, ...grid[0].dpr);
    }
    const {builds} = await ask('optimize', {...setting, character});
    assertNear(builds[0].dpr, best, JSON.stringify(builds[0]));
    for (const build of builds) {
      assertNear((await ask('character', {...setting, character: build.character})).dpr, build.dpr);
    }
    const marks = builds.map(({dpr, character: found}) => `${dpr} ${found.feats?.toSorted()}`);
    assert.equal(new Set(marks).size, builds.length);
  });
}
