// Holds /optimize to a search that leaves nothing out: every weapon, pair, style and set of feats
// that the manual allows, each sent to /compare.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {everyBuild} from './dnd-every-build.js';
import {classes} from './dnd-records.js';
import {ask, assertNear} from './dnd-support.js';

const searches = [
  {character: {class: 'Fighter', level: 6, reactionChance: 0.5}},
  {target: {ac: 12}, character: {class: 'Barbarian', level: 5, species: 'Custom Lineage',
    rage: true}},
  {rules: '2024', rounds: 2, character: {class: 'Rogue', level: 4, species: 'Elf'}},
  {rules: '2024', target: {resistances: ['slashing']},
    character: {class: 'Barbarian', level: 8, targets: 2, charge: true}},
  {rules: '2024', character: {class: 'Ranger', level: 4, huntersMark: true}},
  {rules: '2024', character: {class: 'Warlock', subclass: 'Hexblade', level: 5}},
  {rules: '2024', character: {class: 'Wizard', level: 8, cantrip: 'Fire Bolt'}},
  {day: {encounters: 3}, rounds: 2, character: {class: 'Monk', level: 4, flurry: true}},
];

for (const request of searches) {
  test(`nothing beats the best of ${JSON.stringify(request)}`, async () => {
    const {character, ...setting} = request;
    const all = everyBuild(request).map((each) => ({character: each}));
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

test('each class fits the budget at level 20, and at level 8 over three rounds', async () => {
  for (const {name, rules, subclasses} of ['2014', '2024']
    .flatMap((each) => classes.map((record) => ({...record, rules: each})))) {
    for (const subclass of [undefined, ...subclasses]) {
      for (const [level, rounds] of [[20, 1], [8, 3]]) {
        await ask('optimize', {rules, rounds, character: {class: name, subclass, level}});
      }
    }
  }
});
