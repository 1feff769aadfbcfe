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
function taken(fight, type, rolled, share, attack, adept = attack?.elementalAdept) {
  const amount = shrugsOff(fight, attack) ? 0
    : defended(fight, type, rolled, share, attack, adept);
  return amount > 0 && fight.mark ? amount + fight.mark(type) : amount;
}

function defended({target}, type, rolled, share, attack, adept) {
  const types = attack && !type ? ['bludgeoning', 'piercing', 'slashing'] : [type];
  const isImmune = (each) => meets(target.immunities, each, attack);
  const resists = (each) => each !== adept && meets(target.resistances, each, attack);
  let amount = types.every(isImmune) ? 0 : Math.floor(Math.max(rolled, 0) * share);
  amount = types.every((each) => isImmune(each) || resists(each)) ? Math.floor(amount / 2) : amount;
  return meets(target.vulnerabilities, type, attack) ? 2 * amount : amount;
}

// Damage is a list of {tree, type}; what is rolled is a Map from each type to its distribution.
function addDamage(rolled, damage, untagged, options) {
  for (const {tree, type = untagged} of damage ?? []) {
    const adept = Boolean(type) && type === options.element;
    rolled.set(type, combine(rolled.get(type) ?? certain(0), roll(tree, {...options, adept})));
  }
  return rolled;
}

const sumTaken = (rolled, take) => [...rolled].reduce((total, [type, amount]) =>
  combine(total, map(amount, (value) => take(type, value))), certain(0));

const rollEffect = (fight, {damage, greatWeaponFighting, elementalAdept}) =>
  addDamage(new Map(), damage, damage[0].type,
    {depth: fight.explodeDepth, style: greatWeaponFighting && fight.rules,
      element: elementalAdept});

// Throws the weapon's dice one by one, and then the lowest again if it is low.
function pierce(tree, options) {
  if (Array.isArray(tree)) {
    return combine(pierce(tree[1], options), roll([tree[0], 0, tree[2]], options));
  }
  const die = roll({count: 1, sides: tree.sides}, {});
  const throwRest = (left, sum, lowest) => {
    if (left > 0) {
      return chain(die, (face) => throwRest(left - 1, sum + face, Math.min(lowest, face)));
    }
    return lowest <= tree.sides / 2 ? map(die, (face) => sum - lowest + face) : certain(sum);
  };
  return throwRest(tree.count * (options.crit ? 2 : 1), 0, Infinity);
}

function hitDamage(fight, attack, {crit, savage, pierced, doubled, riders, stages}) {
  const depth = fight.explodeDepth;
  const own = {depth, style: attack.greatWeaponFighting && fight.rules,
    element: attack.elementalAdept};
  const [first, ...rest] = attack.damage;
  const main = first.type;
  const rolled = pierced ? new Map([[main, pierce(first.tree, {...own, crit})]]) : new Map();
  addDamage(rolled, pierced ? rest : attack.damage, main, {...own, crit});
  if (savage) {
    rolled.set(main, combine(rolled.get(main), rolled.get(main), Math.max));
  }
  addDamage(rolled, crit ? attack.critDamage : [], main, own);
  addDamage(rolled, attack.powerAttack ? [{tree: 10}] : [], main, {});
  riders.forEach((index, place) => {
    const rider = fight.riders[index];
    const {damage} = rider.first?.[stages[place]] ?? rider;
    addDamage(rolled, shrugsOff(fight, rider) ? [] : damage, main, {depth, crit});
  });
  return sumTaken(rolled, (type, value) => taken(fight, type, value, doubled ? 2 : 1, attack));
}

export const acts = (entry, round) => entry.inRounds?.includes(round) ?? true;
export const isReaction = (attack) => attack.reactionChance !== undefined;
const isSure = (attack) => !isReaction(attack) && !attack.otherTarget &&
  (attack.when ?? 'always') === 'always';
const coverOf = ({target}, entry) =>
  (entry.ignoresCover ? 0 : {half: 2, threeQuarters: 5}[target.cover] ?? 0);
const mends = (rider) => Boolean(rider.reroll || rider.precision);
const isAtTheTarget = (event) => !event.attack.otherTarget;
const spentOn = (events, index) => events.filter((each) => each.riders?.includes(index)).length;

// Attacks come in the order of their turns, and each turn has a name.
export const phaseOf = (attack) => (isReaction(attack) ? 2 : Number(Boolean(attack.secondTurn)));
export const turnOf = (round, attack, index) =>
  `${round} ${isReaction(attack) ? index : ['own', 'second'][phaseOf(attack)]}`;

// Every roll that may be made, in order. A reaction is a turn of its own.
export function schedule(fight, rounds) {
  const entries = [...fight.attacks.entries()]
    .toSorted(([, a], [, b]) => phaseOf(a) - phaseOf(b));
  return faces(rounds).flatMap((round) => entries.filter(([, attack]) => acts(attack, round))
    .flatMap(([index, attack]) => faces(attack.count).map((nth) =>
      ({round, index, attack, nth, turn: turnOf(round, attack, index)}))));
}

// What earlier rolls have done to the target, as a roll of this round finds it.
function plight(fight, round, past) {
  const last = past.findLast(isAtTheTarget);
  const thisRound = past.filter((earlier) => earlier.round === round);
  const stunLasts = fight.rules === '2014' ? 1 : 0;
  return {
    vexed: Boolean((last?.vexed && round - last.round <= 1) ||
      (last?.shaken && last.round === round)),
    prone: thisRound.some((earlier) => earlier.toppled),
    crushed: thisRound.some((each) => each.crit && each.attack.crusher && isAtTheTarget(each)),
    stunned: past.some((earlier) => earlier.stunned && round - earlier.round <= stunLasts),
  };
}

// The riders that a roll carries and that have a use left.
function ridersLeft(fight, slot, past) {
  const thisTurn = past.filter((earlier) => earlier.turn === slot.turn);
  return [...fight.riders.keys()].filter((index) => {
    const rider = fight.riders[index];
    const {on, uses = Infinity, perTurn = Infinity} = rider;
    const isFree = rider.damage && !rider.first && Math.min(uses, perTurn) === Infinity;
    return (on?.includes(slot.index) ?? true) && acts(rider, slot.round) &&
      (isAtTheTarget(slot) || isFree) &&
      spentOn(past, index) < uses && spentOn(thisTurn, index) < perTurn;
  });
}

// Returns the chances of a miss (0), a hit (1) and a crit (2); 3 more where `mender` was spent.
function attackOdds(fight, slot, past) {
  const {attack, round} = slot;
  if (fight.target.greaterMagicResistance && attack.spellLevel >= 0) {
    return {odds: certain(0)};
  }
  const {vexed, prone, crushed, stunned} = isAtTheTarget(slot) ? plight(fight, round, past) : {};
  const advantage = attack.advantage || vexed || crushed || stunned || (prone && !attack.ranged);
  const disadvantage = attack.disadvantage || (prone && attack.ranged);
  const mender = ridersLeft(fight, slot, past).find((index) => fight.riders[index].precision ||
    (fight.riders[index].reroll && (advantage || !disadvantage)));
  const {reroll, precision} = fight.riders[mender] ?? {};
  const ac = fight.target.ac + coverOf(fight, attack);
  const toHit = attack.toHit - (attack.powerAttack ? 5 : 0);
  const resultOf = (face, extra) => {
    if (face === 1 || (face < attack.critRange && face + toHit + extra < ac)) {
      return 0;
    }
    return face >= attack.critRange || attack.autoCrit ? 2 : 1;
  };
  const mended = (face, extra) => {
    if (resultOf(face, extra) === 0 && reroll) {
      return map(d20(), (again) => 3 + resultOf(again, extra));
    }
    const isNear = face > 1 && ac - (face + toHit + extra) <= precision?.within;
    return resultOf(face, extra) === 0 && isNear
      ? map(roll({count: 1, sides: precision.die}, {}), (die) => 3 + resultOf(face, extra + die))
      : certain(resultOf(face, extra));
  };
  const bonus = roll(attack.bonusDice ?? 0, {depth: fight.explodeDepth});
  const thrown = d20(advantage, disadvantage, attack);
  return {mender, odds: chain(thrown, (face) => chain(bonus, (extra) => mended(face, extra)))};
}

function ridersOn(fight, slot, crit, past, later) {
  const canStun = !isAtTheTarget(slot) || (!plight(fight, slot.round, past).stunned &&
    !fight.target.conditionImmunities?.includes('stunned'));
  const wanted = ridersLeft(fight, slot, past).filter((index) => {
    const {on, stun, policy = 'firstHit'} = fight.riders[index];
    const last = !later.some((each) => each.round === slot.round && isSure(each.attack) &&
      (on?.includes(each.index) ?? true) && !each.attack.recharge && !each.attack.uses);
    return !mends(fight.riders[index]) && (!stun || canStun) &&
      (crit || policy === 'firstHit' || (policy === 'critOrLast' && last));
  });
  return wanted.reduce((chosen, index) => (['stun', 'double'].some((key) =>
    fight.riders[index][key] && chosen.some((other) => fight.riders[other][key]))
    ? chosen : [...chosen, index]), []);
}

function stageOf({first = []}, spent) {
  return first.flatMap(({uses}, stage) => Array(uses).fill(stage))[spent];
}

// The chances of failing (1) and of making (0) a plain save, if it has a DC.
function plainSave(fight, attack, dc, ability = 'con') {
  const bonus = fight.target.saveBonuses[ability] +
    (ability === 'dex' ? coverOf(fight, attack) : 0);
  return dc ? map(d20(), (face) => Number(face + bonus < dc)) : certain(0);
}

const hasFollowedUp = (round, past) => past.some((each) =>
  each.round === round && each.hit && isAtTheTarget(each) && each.attack.followUp?.oncePerRound);

export function followUpDamage(fight, {attack, round}, past) {
  const {followUp} = attack;
  const isOver = followUp?.oncePerRound && !attack.otherTarget && hasFollowedUp(round, past);
  if (!followUp || isOver || (fight.firstOnly && (followUp.otherTarget || attack.otherTarget))) {
    return certain(0);
  }
  const {spellLevel, elementalAdept} = attack;
  const comes = whetherTaken({reactionChance: followUp.chance});
  return chain(comes, (does) => dealtTo(fight, {...followUp, spellLevel, elementalAdept}, [does]));
}

// Yields [marks, chance] for each way that a hit's saves against being prone or stunned can go.
function* aftermath(fight, slot, riders) {
  const {attack} = slot;
  const canFall = isAtTheTarget(slot) && !fight.target.conditionImmunities?.includes('prone');
  const stun = isAtTheTarget(slot) && riders.find((rider) => rider.stun)?.stun;
  for (const [fell, chance] of
    plainSave(fight, attack, canFall && attack.topple, attack.toppleAbility)) {
    for (const [stunned, share] of plainSave(fight, attack, stun)) {
      const toppled = fell || (canFall && riders.some((rider) => rider.prone));
      yield [{toppled, stunned, shaken: stun && !stunned && fight.rules === '2024'},
        chance * share];
    }
  }
}

function* hitOutcomes(fight, slot, crit, past, later, known) {
  const {attack} = slot;
  const isFirst = (key) => isAtTheTarget(slot) &&
    !past.some((earlier) => earlier[key] && earlier.turn === slot.turn);
  const riders = ridersOn(fight, slot, crit, past, later);
  const carried = riders.map((index) => fight.riders[index]);
  const stages = riders.map((index) => stageOf(fight.riders[index], spentOn(past, index)));
  const after = fight.blowByBlow ? certain(0) : followUpDamage(fight, slot, past);
  for (const [doubled, chance] of
    plainSave(fight, attack, carried.find((rider) => rider.double)?.double)) {
    const hit = {hit: true, crit, doubled, riders, stages,
      savage: attack.savageAttacker && isFirst('savage'),
      pierced: attack.piercer && isFirst('pierced')};
    const key = JSON.stringify([slot.index, hit]);
    known.set(key, known.get(key) ?? hitDamage(fight, attack, hit));
    for (const vexed of [false, true]) {
      const damage = new Map([...known.get(key)]
        .filter(([dealt]) => vexed === (dealt > 0 && !!attack.vex)));
      for (const [marks, share] of damage.size ? aftermath(fight, slot, carried) : []) {
        yield [{...slot, ...hit, ...marks, vexed}, chance * share, combine(damage, after)];
      }
    }
  }
}

function missDamage(fight, attack) {
  const half = (type, value) => taken(fight, type, value, 0.5, attack);
  return attack.onMiss === 'half' ? sumTaken(rollEffect(fight, attack), half)
    : certain(taken(fight, attack.damage[0].type, attack.graze ?? 0, 1, attack));
}

// Yields [event, chance, damage] for each thing that one roll can do.
export function* outcomes(fight, slot, past, later, known) {
  const {attack} = slot;
  const {odds, mender} = attackOdds(fight, slot, past);
  for (const [result, chance] of odds) {
    const ways = result % 3 === 0
      ? [[{...slot, vexed: attack.vexOnMiss}, 1, missDamage(fight, attack)]]
      : hitOutcomes(fight, slot, result % 3 === 2, past, later, known);
    for (const [event, share, damage] of ways) {
      const riders = [...event.riders ?? [], ...result >= 3 ? [mender] : []];
      const isElsewhere = fight.firstOnly && attack.otherTarget;
      yield [{...event, riders}, chance * share, isElsewhere ? map(damage, () => 0) : damage];
    }
  }
}

function hasHappened({when, follows}, thisTurn) {
  const watched = thisTurn.filter((earlier) => isAtTheTarget(earlier) &&
    (follows ? follows.includes(earlier.index) : isSure(earlier.attack)));
  return {
    afterCrit: watched.some((earlier) => earlier.crit),
    noCrit: !watched.some((earlier) => earlier.crit),
    afterHit: watched.some((earlier) => earlier.hit),
    afterMiss: watched.some((earlier) => !earlier.hit),
  }[when] ?? true;
}

export function chanceMade({attack, turn, nth}, past) {
  const thisTurn = past.filter((earlier) => earlier.turn === turn);
  if (isReaction(attack)) {
    return nth === 1 ? attack.reactionChance : Number(thisTurn.length > 0);
  }
  return Number(hasHappened(attack, thisTurn));
}

// All that the rules above read of a history. Histories that agree on it have the same future.
export function digest(fight, slot, past) {
  const thisTurn = past.filter((earlier) => earlier.turn === slot.turn);
  const has = (key) => thisTurn.some((earlier) => earlier[key]);
  return [
    slot.turn, slot.index, slot.nth, thisTurn.length > 0, has('savage'), has('pierced'),
    [slot.round, slot.round + 1].map((round) => Object.values(plight(fight, round, past))),
    hasFollowedUp(slot.round, past),
    fight.attacks?.map((attack) => attack.when && hasHappened(attack, thisTurn)),
    fight.riders.map(({uses, first, perTurn}, index) =>
      [(uses || first) && spentOn(past, index), perTurn && spentOn(thisTurn, index)]),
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
  const bonus = target.saveBonuses[save.ability] +
    (save.ability === 'dex' ? coverOf(fight, save) : 0);
  return combine(d20(save.advantage || resists, save.disadvantage),
    roll(save.bonusDice ?? 0, {depth: fight.explodeDepth}),
    (face, extra) => Number(face + extra + bonus < save.dc));
}

// What one roll of an effect's damage deals to targets of which each has failed (1) or saved (0).
export function dealtTo(fight, effect, results) {
  const evades = fight.target.evasion && effect.ability === 'dex' && effect.onSave === 'half';
  const shares = evades ? [0, 0.5] : [effect.onSave === 'half' ? 0.5 : 0, 1];
  if (shrugsOff(fight, effect)) {
    return certain(0);
  }
  return sumTaken(rollEffect(fight, effect), (type, value) =>
    results.reduce((sum, failed) =>
      sum + taken(fight, type, value, shares[failed], undefined, effect.elementalAdept), 0));
}

// The chances that an effect acts (1) or not (0), as a reaction may not.
export const whetherTaken = ({reactionChance = 1}) =>
  new Map([[1, reactionChance], [0, 1 - reactionChance]].filter(([, chance]) => chance > 0));

export function saveDamage(fight, save, targets) {
  const fails = failures(fight, save);
  const saveRest = (results) => (results.length < targets
    ? chain(fails, (failed) => saveRest([...results, failed]))
    : dealtTo(fight, save, results));
  return chain(whetherTaken(save), (is) => (is ? saveRest([]) : certain(0)));
}

// Plays the first `rounds` rounds, for the damage to all targets or, with `firstOnly`, to one.
// A fight too long to enumerate needs `merges`. With `meansOnly`, `total` is not worked out.
export function playFight(fight, rounds, options = {}) {
  const {total, counts} =
    playAttacks({...fight, firstOnly: options.firstOnly}, rounds, options);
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
