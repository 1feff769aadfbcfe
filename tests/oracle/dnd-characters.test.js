// Compares /character with a second writing of its rules, on seeded characters of every kind.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {readCharacter} from './dnd-answers.js';
import {translate} from './dnd-character-model.js';
import {cantrips, classes, monsters, spells, weapons} from './dnd-records.js';
import {ask, assertNear, between, isAccepted, oneOf, someOf, sometimes, trials}
  from './dnd-support.js';

function classLevels() {
  const chosen = new Set(Array.from({length: oneOf(1, 1, 2, 2, 3)}, () => oneOf(...classes)));
  let left = 20;
  return [...chosen].map(({name, subclasses}, index) => {
    const most = left - (chosen.size - 1 - index);
    const level = sometimes(0.1, most) ?? between(1, most);
    left -= level;
    return {class: name, subclass: sometimes(0.85, oneOf(...subclasses)), level};
  });
}

function mainAttack(rules) {
  const own = weapons.filter((weapon) => weapon.rules === rules);
  const light = own.filter((weapon) =>
    weapon.properties.includes('light') && (rules === '2024' || !weapon.ranged));
  const cantrip = oneOf(...cantrips.filter((each) => each.rules === rules)).name;
  return oneOf(
    {weapon: oneOf(...own).name},
    {weapon: oneOf(...own).name},
    {weapon: oneOf('Unarmed Strike', 'Quarterstaff', 'Hand Crossbow', 'Glaive')},
    {weapon: oneOf(...light).name, offHand: oneOf(...light).name},
    {weapon: oneOf('Shortsword', 'Club'), offHand: oneOf('Rapier', 'Warhammer')},
    {weapon: oneOf(...own).name, cantrip: oneOf('Booming Blade', 'Green-Flame Blade', cantrip)},
    {cantrip});
}

const flags = (chance, names) => Object.fromEntries(someOf(chance, names).map((n) => [n, true]));

function randomCharacter(rules) {
  return {
    classes: classLevels(), ...mainAttack(rules), magicBonus: oneOf(0, 0, 1, 3),
    abilities: Object.fromEntries(someOf(0.3, ['str', 'dex', 'int', 'wis', 'cha'])
      .map((ability) => [ability, oneOf(7, 10, 12, 13, 18, 18, 30)])),
    fightingStyles: someOf(0.5,
      ['Archery', 'Defense', 'Dueling', 'Great Weapon Fighting', 'Two-Weapon Fighting']),
    feats: someOf(0.4, ['Crossbow Expert', 'Elven Accuracy', 'Great Weapon Master',
      'Polearm Master', 'Savage Attacker', 'Sharpshooter', 'Dual Wielder', 'Sentinel', 'War Caster',
      'Piercer', 'Crusher', 'Charger', 'Spell Sniper', 'Elemental Adept']).sort(() => oneOf(-1, 1)),
    increases: oneOf('free', 'paid', 'unlimited', 'unlimited'),
    species: oneOf(undefined, undefined, 'Halfling', 'Half-Orc', 'Variant Human', 'Custom Lineage',
      'Bugbear', 'Goliath', 'Aasimar'),
    slots: oneOf(undefined, undefined, undefined, 'unlimited', [1, 0, 2]),
    maneuvers: oneOf(undefined, 'precision', 'none'), targets: oneOf(1, 1, 2, 4),
    reactionChance: oneOf(0, 0.4), moveChance: oneOf(0, 0.5), eldritchSmite: sometimes(0.5),
    spell: sometimes(0.25, {name: oneOf('Fireball', 'Scorching Ray', 'Magic Missile'),
      slotLevel: sometimes(0.4, between(3, 6)), uses: sometimes(0.4, 1)}),
    ...flags(0.15, ['haste', 'spiritualWeapon', 'twoHanded']),
    ...flags(0.5, ['quicken', 'innateSorcery', 'stunningStrike', 'steadyAim', 'shillelagh',
      'charge']),
    ...flags(0.2, ['advantage', 'disadvantage', 'bless', 'firstRound', 'surprise']),
    ...flags(0.7, ['recklessAttack', 'brutalStrike', 'actionSurge', 'flurry',
      'sacredWeapon', 'pactWeapon', 'hexbladesCurse']),
    ...oneOf({}, {hex: true}, {huntersMark: true}, {rage: true}, {concentration: oneOf(
      'Spirit Guardians', 'Spirit Shroud', 'Haste', 'Divine Favor', 'Shadow Blade',
      'Conjure Minor Elementals')}),
    mastery: sometimes(0.15, false), sneakAttack: sometimes(0.15, false),
    powerAttack: oneOf('on', 'off', 'best'),
    smite: oneOf(undefined, true, {slotLevel: between(1, 9), uses: sometimes(0.5, 2),
      perTurn: rules === '2014' ? 2 : 1, policy: oneOf('firstHit', 'critOnly', 'critOrLast')}),
  };
}

function randomSetting(rules) {
  const monster = sometimes(0.4, oneOf(...monsters.filter((each) => each.rules === rules)));
  const resistances = [
    ...someOf(0.4, ['bludgeoning', 'fire', 'force', 'necrotic', 'psychic', 'radiant', 'thunder']),
    ...['bludgeoning', 'piercing', 'slashing'].map((type) => ({type, nonmagical: true}))];
  const target = monster ? {monster: monster.name, immunities: sometimes(0.3, [])}
    : {ac: between(10, 24), resistances, cover: oneOf('none', 'none', 'half')};
  const unholy = monster?.type === 'fiend' || monster?.type === 'undead';
  return [{rules, target, rounds: between(1, 3)}, unholy];
}

test('a character deals what a second writing of its rules does', async () => {
  let accepted = 0;
  for (let trial = 0; trial < 8 * trials; trial++) {
    const rules = oneOf('2014', '2024');
    const character = randomCharacter(rules);
    const [setting, unholy] = randomSetting(rules);
    if (!await isAccepted('character', {...setting, character})) {
      continue;
    }
    accepted++;
    const find = (name) =>
      [...weapons, ...cantrips, ...spells].find((each) => each.rules === rules &&
        each.name === name);
    const read = readCharacter(character, rules);
    const play = (powerAttack) => ask('dpr',
      {...setting, ...translate({...read, powerAttack}, {...setting, find, unholy})});
    let want = await play(character.powerAttack);
    if (character.powerAttack === 'best' && rules === '2014') {
      const on = await play('on');
      want = on.dpr > want.dpr + 1e-9 ? on : want;
    }

    const what = JSON.stringify({...setting, character});
    const got = await ask('character', {...setting, character});
    assertNear(got.dpr, want.dpr, what, 1e-12);
    assertNear(got.distribution.stdDev, want.distribution.stdDev, what, 1e-9);
    assert.equal(got.distribution.max, want.distribution.max, what);

    const again = await ask('dpr', got.request);
    assert.deepEqual([again.attacks, again.distribution], [got.attacks, got.distribution], what);
    const compared = await ask('compare', {...setting, builds: [{character}]});
    assertNear(compared.grid[0].dpr[0], got.dpr, what, 1e-12);
  }
  assert.ok(accepted > 3 * trials, `only ${accepted} characters were accepted`);
});
