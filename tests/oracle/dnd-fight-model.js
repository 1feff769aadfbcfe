// A fight by brute force: every throw of the d20s, and every history of hits, one by one. Each rule
// is decided by looking back over the history, so it shares no notion of state with the service.
// Only the frozen cases, whose fights are longer, have like histories merged.
import {addChance, certain, chain, combine, faces, map, mean, roll} from './dnd-dice-model.js';

const naturals = new Map();

function natural(dice, pick, lucky) {
  const key = [dice, pick, lucky].join();
  const fair = new Map(faces(20).map((face) => [face, 1 / 20]));
  const choose = (thrown) => certain(Math[pick](...thrown));
  const throwRest = (thrown) => {
    if (thrown.length < dice) {
      return chain(fair, (face) => throwRest([...thrown, face]));
    }
    const one = lucky ? thrown.indexOf(1) : -1;
    return one < 0 ? choose(thrown) : chain(fair, (face) => choose(thrown.with(one, face)));
  };
  if (!naturals.has(key)) {
    naturals.set(key, throwRest([]));
  }
  return naturals.get(key);
}

function d20(advantage, disadvantage, {elvenAccuracy, halflingLuck} = {}) {
  const edge = Boolean(advantage) - Boolean(disadvantage);
  const dice = edge === 0 ? 1 : 2 + Boolean(edge > 0 && elvenAccuracy);
  return natural(dice, edge < 0 ? 'min' : 'max', Boolean(halflingLuck));
}

function meets(defences, type, attack) {
  return (defences ?? []).some((defence) => defence.type === type && (!defence.nonmagical ||
    (attack && !attack.magical && (!defence.unless || defence.unless !== attack.material))));
}

const shrugsOff = ({target}, entry) =>
  target.limitedMagicImmunity > 0 && entry?.spellLevel <= target.limitedMagicImmunity;

// With `mark`, a fight adds to each type's damage a large number that tells what the type was.
function taken(fight, type, rolled, share, attack) {
  const amount = shrugsOff(fight, attack) ? 0 : defended(fight, type, rolled, share, attack);
  return amount > 0 && fight.mark ? amount + fight.mark(type) : amount;
}

function defended({target}, type, rolled, share, attack) {
  let amount = Math.floor(Math.max(rolled, 0) * share);
  amount = meets(target.immunities, type, attack) ? 0 : amount;
  amount = meets(target.resistances, type, attack) ? Math.floor(amount / 2) : amount;
  return meets(target.vulnerabilities, type, attack) ? 2 * amount : amount;
}

// Damage is a list of {tree, type}; what is rolled is a Map from each type to its distribution.
function addDamage(rolled, damage, untagged, options) {
  for (const {tree, type = untagged} of damage ?? []) {
    rolled.set(type, combine(rolled.get(type) ?? certain(0), roll(tree, options)));
  }
  return rolled;
}

const sumTaken = (rolled, take) => [...rolled].reduce((total, [type, amount]) =>
  combine(total, map(amount, (value) => take(type, value))), certain(0));

const rollEffect = (fight, {damage, greatWeaponFighting}) =>
  addDamage(new Map(), damage, damage[0].type,
    {depth: fight.explodeDepth, style: greatWeaponFighting && fight.rules});

function hitDamage(fight, attack, {crit, savage, riders}) {
  const depth = fight.explodeDepth;
  const style = attack.greatWeaponFighting && fight.rules;
  const main = attack.damage[0].type;
  const rolled = addDamage(new Map(), attack.damage, main, {depth, style, crit});
  if (savage) {
    rolled.set(main, combine(rolled.get(main), rolled.get(main), Math.max));
  }
  addDamage(rolled, crit ? attack.critDamage : [], main, {depth, style});
  addDamage(rolled, attack.powerAttack ? [{tree: 10}] : [], main, {});
  riders.map((index) => fight.riders[index]).filter((rider) => !shrugsOff(fight, rider))
    .forEach((rider) => addDamage(rolled, rider.damage, main, {depth, crit}));
  return sumTaken(rolled, (type, value) => taken(fight, type, value, 1, attack));
}

export const acts = (entry, round) => entry.inRounds?.includes(round) ?? true;
export const isReaction = (attack) => attack.reactionChance !== undefined;
const isSure = (attack) => !isReaction(attack) && (attack.when ?? 'always') === 'always';

// Every roll that may be made, in order. A reaction is a turn of its own.
export function schedule(fight, rounds) {
  const entries = [...fight.attacks.entries()]
    .toSorted(([, a], [, b]) => isReaction(a) - isReaction(b));
  return faces(rounds).flatMap((round) => entries.filter(([, attack]) => acts(attack, round))
    .flatMap(([index, attack]) => faces(attack.count).map((nth) =>
      ({round, index, attack, nth, turn: `${round} ${isReaction(attack) ? index : 'own'}`}))));
}

function attackOdds(fight, {attack, round}, past) {
  if (fight.target.greaterMagicResistance && attack.spellLevel >= 0) {
    return certain(0);
  }
  const vexed = past.at(-1)?.vexed && round - past.at(-1).round <= 1;
  const prone = past.some((earlier) => earlier.toppled && earlier.round === round);
  const thrown = d20(attack.advantage || vexed || (prone && !attack.ranged),
    attack.disadvantage || (prone && attack.ranged), attack);
  const bonus = roll(attack.bonusDice ?? 0, {depth: fight.explodeDepth});
  const toHit = attack.toHit - (attack.powerAttack ? 5 : 0);
  return combine(thrown, bonus, (face, extra) => {
    if (face === 1 || (face < attack.critRange && face + toHit + extra < fight.target.ac)) {
      return 0;
    }
    return face >= attack.critRange || attack.autoCrit ? 2 : 1;
  });
}

function ridersOn(fight, slot, crit, past, later) {
  return [...fight.riders.keys()].filter((index) => {
    const {on, uses = Infinity, perTurn = Infinity, policy = 'firstHit'} = fight.riders[index];
    const carries = (each) => on?.includes(each.index) ?? true;
    const spent = past.filter((earlier) => earlier.riders?.includes(index));
    const last = !later.some((each) =>
      each.round === slot.round && isSure(each.attack) && carries(each) &&
      !each.attack.recharge && !each.attack.uses);
    return carries(slot) && acts(fight.riders[index], slot.round) && spent.length < uses &&
      spent.filter((earlier) => earlier.turn === slot.turn).length < perTurn &&
      (crit || policy === 'firstHit' || (policy === 'critOrLast' && last));
  });
}

function toppleOdds({target}, attack) {
  if (!attack.topple || target.conditionImmunities?.includes('prone')) {
    return certain(0);
  }
  return map(d20(), (face) => Number(face + target.saveBonuses.con < attack.topple));
}

// Yields [event, chance, damage] for each thing that one roll can do.
export function* outcomes(fight, slot, past, later, known) {
  const {attack} = slot;
  for (const [result, chance] of attackOdds(fight, slot, past)) {
    if (result === 0) {
      const graze = taken(fight, attack.damage[0].type, attack.graze ?? 0, 1, attack);
      const half = (type, value) => taken(fight, type, value, 0.5, attack);
      yield [slot, chance,
        attack.onMiss === 'half' ? sumTaken(rollEffect(fight, attack), half) : certain(graze)];
      continue;
    }
    const crit = result === 2;
    const savage = attack.savageAttacker &&
      !past.some((earlier) => earlier.savage && earlier.turn === slot.turn);
    const hit = {hit: true, crit, savage, riders: ridersOn(fight, slot, crit, past, later)};
    const key = JSON.stringify([slot.index, hit]);
    known.set(key, known.get(key) ?? hitDamage(fight, attack, hit));
    for (const vexed of [false, true]) {
      const damage = [...known.get(key)].filter(([dealt]) => vexed === (dealt > 0 && !!attack.vex));
      for (const [toppled, share] of damage.length ? toppleOdds(fight, attack) : []) {
        yield [{...slot, ...hit, vexed, toppled}, chance * share, new Map(damage)];
      }
    }
  }
}

export function chanceMade({attack, turn, nth}, past) {
  const thisTurn = past.filter((earlier) => earlier.turn === turn);
  if (isReaction(attack)) {
    return nth === 1 ? attack.reactionChance : Number(thisTurn.length > 0);
  }
  const afterCrit = thisTurn.some((earlier) => earlier.crit && isSure(earlier.attack));
  return Number(isSure(attack) || afterCrit === (attack.when === 'afterCrit'));
}

// All that the rules above read of a history. Histories that agree on it have the same future.
export function digest(fight, slot, past) {
  const thisTurn = past.filter((earlier) => earlier.turn === slot.turn);
  const spent = (events, index) => events.filter((each) => each.riders?.includes(index)).length;
  return [
    slot.turn, slot.index, slot.nth, past.at(-1)?.vexed ? past.at(-1).round : 0,
    past.some((earlier) => earlier.toppled && earlier.round === slot.round),
    thisTurn.length > 0, thisTurn.some((earlier) => earlier.savage),
    thisTurn.some((earlier) => earlier.crit && isSure(earlier.attack)),
    fight.riders.map(({uses, perTurn}, index) =>
      [uses && spent(past, index), perTurn && spent(thisTurn, index)]),
  ].join();
}

// What is expected of the rest of a fight. Each count lists the attacks, or for `uses` the riders.
function emptyFuture(fight) {
  const zeros = (entries) => entries.map(() => 0);
  const {attacks, riders} = fight;
  return {total: new Map(), counts: {rolls: zeros(attacks), hits: zeros(attacks),
    crits: zeros(attacks), damage: zeros(attacks), uses: zeros(riders)}};
}

const mass = (damage) => [...damage.values()].reduce((a, b) => a + b);

function addFuture(future, weight, damage, rest, meansOnly) {
  const share = weight * mass(damage);
  for (const name in future.counts) {
    rest.counts[name].forEach((count, index) => (future.counts[name][index] += share * count));
  }
  for (const [dealt, chance] of meansOnly ? [] : combine(damage, rest.total)) {
    addChance(future.total, dealt, chance * weight);
  }
}

function countEvent({counts}, weight, damage, event) {
  const share = weight * mass(damage);
  counts.rolls[event.index] += share;
  counts.hits[event.index] += event.hit ? share : 0;
  counts.crits[event.index] += event.crit ? share : 0;
  counts.damage[event.index] += weight * mean(damage);
  event.riders?.forEach((index) => (counts.uses[index] += share));
}

function playAttacks(fight, rounds, {merges, meansOnly}) {
  const [known, futures] = [new Map(), new Map()];
  const end = {...emptyFuture(fight), total: certain(0)};
  const playRoll = (slot, later, past) => {
    const future = emptyFuture(fight);
    const made = chanceMade(slot, past);
    if (made < 1) {
      addFuture(future, 1 - made, certain(0), play(later, past), meansOnly);
    }
    for (const [event, chance, damage] of made ? outcomes(fight, slot, past, later, known) : []) {
      countEvent(future, made * chance, damage, event);
      addFuture(future, made * chance, damage, play(later, [...past, event]), meansOnly);
    }
    return future;
  };
  const play = ([slot, ...later], past) => {
    if (!slot || !merges) {
      return slot ? playRoll(slot, later, past) : end;
    }
    const key = digest(fight, slot, past);
    return futures.get(key) ?? futures.set(key, playRoll(slot, later, past)).get(key);
  };
  return play(schedule(fight, rounds), []);
}

export function failures(fight, save) {
  const {target} = fight;
  if (target.greaterMagicResistance && save.spellLevel >= 0) {
    return certain(0);
  }
  const resists = (save.magical ?? true) && target.magicResistance;
  return combine(d20(save.advantage || resists, save.disadvantage),
    roll(save.bonusDice ?? 0, {depth: fight.explodeDepth}),
    (face, extra) => Number(face + extra + target.saveBonuses[save.ability] < save.dc));
}

// What one roll of an effect's damage deals to targets of which each has failed (1) or saved (0).
export function dealtTo(fight, effect, results) {
  const evades = fight.target.evasion && effect.ability === 'dex' && effect.onSave === 'half';
  const shares = evades ? [0, 0.5] : [effect.onSave === 'half' ? 0.5 : 0, 1];
  if (shrugsOff(fight, effect)) {
    return certain(0);
  }
  return sumTaken(rollEffect(fight, effect), (type, value) =>
    results.reduce((sum, failed) => sum + taken(fight, type, value, shares[failed]), 0));
}

export function saveDamage(fight, save, targets) {
  const fails = failures(fight, save);
  const saveRest = (results) => (results.length < targets
    ? chain(fails, (failed) => saveRest([...results, failed]))
    : dealtTo(fight, save, results));
  return saveRest([]);
}

// Plays the first `rounds` rounds, for the damage to all targets or, with `firstOnly`, to one.
// A fight too long to enumerate needs `merges`. With `meansOnly`, `total` is not worked out.
export function playFight(fight, rounds, options = {}) {
  const {total, counts} = playAttacks(fight, rounds, options);
  const effects = faces(rounds).flatMap((round) => [
    ...fight.saves.filter((save) => acts(save, round))
      .map((save) => saveDamage(fight, save, options.firstOnly ? 1 : save.targets)),
    ...fight.automatic.filter((entry) => acts(entry, round)).flatMap((entry) => Array(entry.count)
      .fill(dealtTo(fight, entry, [1]))),
  ]);
  return {
    total: options.meansOnly ? undefined : effects.reduce((sum, one) => combine(sum, one), total),
    mean: [...counts.damage, ...effects.map(mean)].reduce((sum, each) => sum + each, 0),
    attacks: fight.attacks.map((_, index) => ({rolls: counts.rolls[index], hits: counts.hits[index],
      crits: counts.crits[index], damage: counts.damage[index]})),
    uses: counts.uses,
  };
}
