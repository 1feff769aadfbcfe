// Compares spells, monsters' turns, staying alive and duels with brute force, on seeded requests.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import * as answers from './dnd-answers.js';
import {monsters, spells} from './dnd-records.js';
import {asRequest, automatic, damage, inRounds, save, smallFight, types} from './dnd-requests.js';
import {
  ask, assertFigures, assertNear, between, oneOf, random, several, someOf, sometimes, trials,
} from './dnd-support.js';

async function assertTranslated(route, request) {
  const what = JSON.stringify(request);
  const reply = await ask(route, request);
  assertFigures(reply, answers[route](request), what);
  const again = await ask('dpr', reply.request);
  assert.deepEqual([again.dpr, again.byRound, again.distribution],
    [reply.dpr, reply.byRound, reply.distribution], what);
}

const traits = (stoppers) => ({
  regeneration: sometimes(0.4, {amount: between(0, 8), stoppedBy: someOf(0.4, stoppers)}),
  undeadFortitude: sometimes(0.4),
  limitedMagicImmunity: sometimes(0.1, between(0, 6)),
  greaterMagicResistance: sometimes(0.1),
});

function target(mostHp) {
  const common = ['fire', 'cold', 'acid', 'poison', 'radiant', 'piercing', 'slashing', 'necrotic'];
  return {
    ac: between(8, 24), hp: between(1, mostHp), ...traits(common),
    saveBonuses: {dex: between(-2, 9), con: between(-2, 9), wis: between(-2, 9)},
    resistances: someOf(0.15, common), immunities: someOf(0.1, common),
    vulnerabilities: someOf(0.05, common),
    magicResistance: sometimes(0.2), evasion: sometimes(0.2),
  };
}

const edge = () => ({advantage: sometimes(0.2), disadvantage: sometimes(0.2)});
const limit = () =>
  ({recharge: sometimes(0.2, between(2, 6)), uses: sometimes(0.15, between(1, 2))});
const spellLevel = () => sometimes(0.3, between(0, 7));

function addCasting(fight) {
  const targets = between(1, 3);
  const part = (entry) => ({...entry, name: 'Spell', targets: oneOf(1, targets, targets),
    after: oneOf(undefined, 'failedSaves', 'hit')});
  fight.attacks[0].name = 'Spell';
  fight.saves = [{...part(save()), after: undefined}, ...several(0, 1, () => part(save()))];
  fight.automatic = several(0, 1, () => part(automatic()));
}

// A small fight of the older keys, with the newer ones on top.
function tableFight() {
  const fight = smallFight();
  Object.assign(fight.target, traits(types));
  if (random() < 0.4) {
    addCasting(fight);
  }
  const entries = [...fight.attacks, ...fight.saves, ...fight.automatic];
  entries.forEach((entry, index) => Object.assign(entry, index < 6 && limit(),
    {spellLevel: spellLevel(), name: entry.name ?? oneOf('A', 'B', 'C')}));
  for (const attack of fight.attacks) {
    attack.onMiss = attack.graze ? undefined : sometimes(0.2, 'half');
    attack.save = sometimes(0.2, {dc: between(5, 20), ability: 'con', damage: damage().slice(-1)});
    attack.followUp = attack.save ? undefined : attack.followUp;
  }
  fight.riders.forEach((rider) =>
    Object.assign(rider, {inRounds: inRounds(), spellLevel: spellLevel()}));
  fight.saves.forEach((each) => (each.count = oneOf(1, 1, 2)));
  fight.automatic.forEach((each) => (each.targets ??= between(1, 2)));
  const name = () => oneOf(...entries).name;
  fight.turns = sometimes(0.4, several(1, 3, () => several(1, 2, name)));
  return JSON.parse(JSON.stringify(asRequest(fight)).replaceAll('cold', 'radiant'));
}

test('recharges, turns, follow-ups and traits equal an enumeration of every history', async () => {
  for (let trial = 0; trial < trials; trial++) {
    const request = tableFight();
    assertFigures(await ask('dpr', request), answers.dpr(request), JSON.stringify(request));
  }
});

const counts = (list) => list.some((each) => !each.needs);

test('every spell deals what its parts say', async () => {
  for (const spell of spells.filter((each) => counts(each.parts))) {
    const slotLevel = spell.level && Math.min(spell.level + oneOf(0, 1, 2), 9);
    const hasRider = spell.parts.some((part) => part.kind === 'rider');
    await assertTranslated('spell', {
      rules: spell.rules, spell: spell.name, slotLevel, target: target(60), ...edge(),
      rounds: between(1, spell.level < 7 ? 3 : 2), casterLevel: sometimes(0.6, between(1, 20)),
      modifier: sometimes(0.3, between(-2, 6)), damageType: oneOf(...spell.damageTypes ?? []),
      targets: between(1, Math.min(spell.maxTargets ?? 3, 3)),
      attacks: hasRider ? sometimes(0.5, [{toHit: 6, damage: '1d6+2 [piercing]', count: 2}])
        : undefined,
    });
  }
});

// The plain ones are many and alike, so only some of them are tried.
test('monsters take their best turns', async () => {
  const isPlain = (monster) => !monster.legendaryActions && !monster.multiattack?.[1] &&
    !monster.actions.some((action) => action.kind !== 'attack' || action.save);
  for (const monster of monsters.filter((each) => counts(each.actions))) {
    if (random() < trials / (isPlain(monster) ? 2000 : 1000)) {
      await assertTranslated('monster', {
        rules: monster.rules, monster: monster.name, target: target(90), ...edge(),
        rounds: between(1, monster.cr < 10 ? 3 : 2), targets: between(1, 2),
        legendary: sometimes(0.2, false),
      });
    }
  }
});

const duelist = () => oneOf(
  {monster: oneOf('Orc', 'Zombie', 'Hell Hound', 'Giant Spider', 'Troll'), hp: between(5, 40)},
  {...tableFight(), ...target(25), initiative: between(-5, 5)});

// A side has no target of its own, and one enemy for all that it does.
const asEntry = (side) => JSON.parse(JSON.stringify({...side, rules: undefined, rounds: undefined,
  target: undefined, explodeDepth: undefined}));

test('duels are won as often as an enumeration says', async () => {
  const fights = 20000;
  for (let trial = 0; trial < trials / 20; trial++) {
    const request = {party: [asEntry(duelist())], monsters: [asEntry(duelist())], fights};
    const [reply, want] = [await ask('encounter', request), answers.encounter(request)];
    for (const key of ['winChance', 'lossChance']) {
      const spread = Math.sqrt(Math.max(want[key] * (1 - want[key]), 0) / fights);
      assertNear(reply[key], want[key], JSON.stringify(request), 4.5 * spread + 2 / fights);
    }
  }
});
