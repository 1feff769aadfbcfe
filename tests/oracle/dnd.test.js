// Compares /dice and /dpr with brute force, on seeded requests that mix every feature.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {chanceFrom, chanceOfGoal, contest, describe, faces, mean, roll, spell}
  from './dnd-dice-model.js';
import {playFight} from './dnd-fight-model.js';
import {asRequest, smallFight, term} from './dnd-requests.js';
import {ask, assertNear, between, oneOf, random, sometimes, trials} from './dnd-support.js';

function tree(depth) {
  if (depth === 0 || random() < 0.3) {
    return random() < 0.25 ? between(-6, 9) : term(4, 7, 0.35);
  }
  return [oneOf('+', '-', '*', '/', 'max', 'min'), tree(depth - 1), tree(depth - 1)];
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
    const opponent = term(3, 7, 0.2);
    const request = {
      expression: spell(expression), explodeDepth: depth, versus: spell(opponent),
      atLeast: between(-5, 20), atMost: sometimes(0.5, between(0, 30)),
      exactly: sometimes(0.2, between(0, 12)),
    };
    if (isRefused(expression, depth)) {
      assert.equal((await ask('dice', request, 422)).errors[0].pointer, '/expression');
      continue;
    }
    const reply = await ask('dice', request);
    const want = roll(expression, {depth});
    assertDistribution(reply.distribution, want, JSON.stringify(request));
    assertNear(reply.chance, chanceOfGoal(want, request), JSON.stringify(request));
    for (const [end, chance] of Object.entries(contest(want, roll(opponent, {depth})))) {
      assertNear(reply.contest[end], chance, JSON.stringify(request));
    }
  }
});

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
