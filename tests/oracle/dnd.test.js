// Compares /dice and /dpr with brute force, on seeded requests that mix every feature.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {chanceFrom, describe, faces, matches, mean, roll, spell} from './dnd-dice-model.js';
import {playFight, schedule} from './dnd-fight-model.js';
import {
  ask, assertNear, between, oneOf, random, several, someOf, sometimes, trials,
} from './dnd-support.js';

const selector = (sides) => ({sign: oneOf('', '=', '<', '<=', '>', '>='), face: between(1, sides)});

function term(mostDice, mostSides, oddness) {
  const count = between(random() < 0.05 ? 0 : 1, mostDice);
  const sides = between(1, mostSides);
  const reroll = sometimes(oddness, {kind: oneOf('ro', 'rr'), ...selector(sides)});
  const endless = reroll?.kind === 'rr' && faces(sides).every((face) => matches(reroll, face));
  const keep = sometimes(oddness, {kind: oneOf('kh', 'kl', 'dh', 'dl'), count: between(0, count)});
  return {
    count, sides, keep,
    reroll: endless ? undefined : reroll,
    mi: sometimes(oddness, between(1, sides + 1)),
    ma: sometimes(oddness, between(1, sides + 1)),
    explode: keep ? undefined : sometimes(oddness, oneOf('!', selector(sides))),
  };
}

function tree(depth) {
  if (depth === 0 || random() < 0.3) {
    return random() < 0.25 ? between(-6, 9) : term(4, 7, 0.35);
  }
  return [oneOf('+', '-', '*', '/'), tree(depth - 1), tree(depth - 1)];
}

function assertDistribution(got, distribution, what) {
  const want = describe(distribution);
  assert.deepEqual([got.min, got.max, got.pmf.length, got.percentiles],
    [want.min, want.max, want.pmf.length, want.percentiles], what);
  got.pmf.forEach((chance, index) => assertNear(chance, want.pmf[index], what));
  assertNear(got.mean, want.mean, what, 1e-9);
  assertNear(got.stdDev, want.stdDev, what, 1e-9);
}

function isRefused(node, depth) {
  if (!Array.isArray(node)) {
    return false;
  }
  if (isRefused(node[1], depth) || isRefused(node[2], depth)) {
    return true;
  }
  if (node[0] === '/' && roll(node[2], {depth}).has(0)) {
    return true;
  }
  const values = [...roll(node, {depth}).keys()].sort((a, b) => a - b);
  return values.at(-1) - values[0] > 100000;
}

test('dice equal an enumeration of every throw', async () => {
  for (let trial = 0; trial < 3 * trials; trial++) {
    const [expression, depth] = [tree(2), between(0, 3)];
    const request = {expression: spell(expression), explodeDepth: depth, atLeast: between(-5, 20)};
    if (isRefused(expression, depth)) {
      assert.equal((await ask('dice', request, 422)).errors[0].pointer, '/expression');
      continue;
    }
    const reply = await ask('dice', request);
    const want = roll(expression, {depth});
    assertDistribution(reply.distribution, want, JSON.stringify(request));
    assertNear(reply.chance, chanceFrom(want, request.atLeast), JSON.stringify(request));
  }
});

const types = ['fire', 'slashing', 'cold'];

function amount() {
  const dice = term(2, 4, 0.08);
  return oneOf(dice, dice, between(-3, 4), ['+', dice, between(-3, 3)], ['/', dice, 2]);
}

const damage = () => [
  ...several(0, 2, () => ({tree: amount(), type: oneOf(...types)})),
  {tree: amount(), type: sometimes(0.5, oneOf(...types))},
];

function defences() {
  const qualified = () => ({nonmagical: true, unless: oneOf(undefined, 'silvered', 'adamantine')});
  return someOf(0.2, types).map((type) => ({type, ...sometimes(0.4, qualified())}));
}

const inRounds = () => sometimes(0.3, someOf(0.6, [1, 2, 3, 4]));
const bonusDice = () => sometimes(0.2, oneOf(term(1, 4, 0), ['-', 0, term(1, 4, 0)]));
const flags = (chance, names) => Object.fromEntries(someOf(chance, names).map((n) => [n, true]));

const attack = () => ({
  toHit: between(-2, 14), damage: damage(), count: oneOf(1, 1, 2, 3), inRounds: inRounds(),
  ...oneOf({}, {}, {}, {when: oneOf('afterCrit', 'noCrit')}, {reactionChance: oneOf(0, 0.3, 1)}),
  ...flags(0.25, ['advantage', 'disadvantage', 'elvenAccuracy', 'halflingLuck', 'savageAttacker',
    'greatWeaponFighting', 'vex', 'ranged', 'magical']),
  ...flags(0.1, ['autoCrit', 'powerAttack']),
  bonusDice: bonusDice(), critRange: oneOf(20, 20, 19, between(2, 20)),
  critDamage: sometimes(0.2, damage()), graze: sometimes(0.2, between(0, 5)),
  topple: sometimes(0.25, between(1, 28)), material: oneOf(undefined, 'silvered', 'adamantine'),
});

const rider = (attacks) => ({
  damage: damage().slice(-2), on: sometimes(0.4, someOf(0.6, [...attacks.keys()])),
  perTurn: sometimes(0.5, between(1, 2)), uses: sometimes(0.4, between(0, 3)),
  policy: oneOf(undefined, 'critOnly', 'critOrLast'),
});

const save = () => ({
  dc: between(1, 28), ability: oneOf('dex', 'con'), damage: damage(), targets: between(1, 3),
  onSave: oneOf('half', 'none'), magical: oneOf(undefined, false), inRounds: inRounds(),
  bonusDice: bonusDice(), ...flags(0.25, ['advantage', 'disadvantage']),
});

const automatic = () => ({damage: damage(), count: between(1, 2), inRounds: inRounds()});

function smallFight() {
  const attacks = several(1, 3, attack);
  const fight = {
    rules: oneOf('2014', '2024'), rounds: between(1, 3), explodeDepth: between(0, 1), attacks,
    target: {
      ac: between(5, 26), hp: between(1, 30), ...flags(0.3, ['magicResistance', 'evasion']),
      saveBonuses: {dex: between(-3, 8), con: between(-3, 8)},
      resistances: defences(), immunities: defences(), vulnerabilities: defences(),
      conditionImmunities: someOf(0.15, ['prone', 'poisoned']),
    },
    riders: several(0, 3, () => rider(attacks)),
    saves: several(-2, 2, save),
    automatic: several(-2, 1, automatic),
  };
  return schedule(fight, fight.rounds).length <= 5 ? fight : smallFight();
}

function asRequest(fight) {
  const spellPart = (part) => spell(part.tree) + (part.type ? ` [${part.type}]` : '');
  return JSON.parse(JSON.stringify(fight, (key, value) => {
    if (value && (key === 'damage' || key === 'critDamage')) {
      return value.map(spellPart).join(' + ');
    }
    return value && key === 'bonusDice' ? spell(value) : value;
  }));
}

function assertEntries(reply, want, rounds, what) {
  want.attacks.forEach((tally, index) => {
    const got = reply.attacks[index];
    const perRoll = (sum) => (tally.rolls > 0 ? sum / tally.rolls : 0);
    assertNear(got.hitChance, perRoll(tally.hits), what);
    assertNear(got.critChance, perRoll(tally.crits), what);
    assertNear(got.missChance, perRoll(tally.rolls - tally.hits), what);
    assertNear(got.mean, perRoll(tally.damage), what, 1e-12);
    assertNear(got.dpr, tally.damage / rounds, what, 1e-12);
  });
  want.uses.forEach((uses, index) => assertNear(reply.riders[index].meanUses, uses, what));
}

test('fights equal an enumeration of every history', async () => {
  for (let trial = 0; trial < trials; trial++) {
    const fight = smallFight();
    const otherAc = between(0, 30);
    const request = {...asRequest(fight), acRange: [otherAc, otherAc]};
    const what = JSON.stringify(request);
    const reply = await ask('dpr', request);
    const want = playFight(fight, fight.rounds);
    assertDistribution(reply.distribution, want.total, what);
    assertNear(reply.dpr, mean(want.total) / fight.rounds, what, 1e-12);
    assertEntries(reply, want, fight.rounds, what);

    let dealt = 0;
    for (const round of faces(fight.rounds)) {
      dealt += reply.byRound[round - 1].mean;
      assertNear(dealt, mean(playFight(fight, round).total), what, 1e-12);
      const {total} = playFight(fight, round, {firstOnly: true});
      const killChance = chanceFrom(total, fight.target.hp);
      assertNear(reply.byRound[round - 1].killChance, killChance, what);
    }
    const other = playFight({...fight, target: {...fight.target, ac: otherAc}}, fight.rounds);
    assertNear(reply.byAc[0].dpr, mean(other.total) / fight.rounds, what, 1e-12);
  }
});
