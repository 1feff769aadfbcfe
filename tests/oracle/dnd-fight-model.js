// A fight by brute force: every throw of the d20s, and every history of hits, one by one. Each rule
// is decided by looking back over the history, so it shares no notion of state with the service.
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

function taken({target}, type, rolled, share, attack) {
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
  riders.forEach((index) => addDamage(rolled, fight.riders[index].damage, main, {depth, crit}));
  return sumTaken(rolled, (type, value) => taken(fight, type, value, 1, attack));
}

const acts = (entry, round) => entry.inRounds?.includes(round) ?? true;
const isReaction = (attack) => attack.reactionChance !== undefined;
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
      each.round === slot.round && isSure(each.attack) && carries(each));
    return carries(slot) && spent.length < uses &&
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
function* outcomes(fight, slot, past, later, known) {
  const {attack} = slot;
  for (const [result, chance] of attackOdds(fight, slot, past)) {
    if (result === 0) {
      const graze = taken(fight, attack.damage[0].type, attack.graze ?? 0, 1, attack);
      yield [slot, chance, certain(graze)];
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

function chanceMade({attack, turn, nth}, past) {
  const thisTurn = past.filter((earlier) => earlier.turn === turn);
  if (isReaction(attack)) {
    return nth === 1 ? attack.reactionChance : Number(thisTurn.length > 0);
  }
  const afterCrit = thisTurn.some((earlier) => earlier.crit && isSure(earlier.attack));
  return Number(isSure(attack) || afterCrit === (attack.when === 'afterCrit'));
}

function playAttacks(fight, rounds) {
  const attacks = fight.attacks.map(() => ({rolls: 0, hits: 0, crits: 0, damage: 0}));
  const uses = fight.riders.map(() => 0);
  const known = new Map();
  const play = ([slot, ...later], past, reached) => {
    if (!slot) {
      return certain(0);
    }
    const total = new Map();
    const add = (damage, weight) =>
      damage.forEach((chance, dealt) => addChance(total, dealt, chance * weight));
    const made = chanceMade(slot, past);
    if (made < 1) {
      add(play(later, past, reached * (1 - made)), 1 - made);
    }
    for (const [event, chance, damage] of made ? outcomes(fight, slot, past, later, known) : []) {
      const here = reached * made * chance * [...damage.values()].reduce((a, b) => a + b);
      const tally = attacks[slot.index];
      tally.rolls += here;
      tally.hits += event.hit ? here : 0;
      tally.crits += event.crit ? here : 0;
      tally.damage += reached * made * chance * mean(damage);
      event.riders?.forEach((index) => (uses[index] += here));
      add(combine(damage, play(later, [...past, event], here)), made * chance);
    }
    return total;
  };
  return {total: play(schedule(fight, rounds), [], 1), attacks, uses};
}

const rollEffect = (fight, {damage}) =>
  addDamage(new Map(), damage, damage[0].type, {depth: fight.explodeDepth});

function saveDamage(fight, save, targets) {
  const {target} = fight;
  const resists = (save.magical ?? true) && target.magicResistance;
  const fails = combine(d20(save.advantage || resists, save.disadvantage),
    roll(save.bonusDice ?? 0, {depth: fight.explodeDepth}),
    (face, extra) => Number(face + extra + target.saveBonuses[save.ability] < save.dc));
  const evades = target.evasion && save.ability === 'dex' && save.onSave === 'half';
  const shares = evades ? [0, 0.5] : [save.onSave === 'half' ? 0.5 : 0, 1];
  const rolled = rollEffect(fight, save);
  const saveRest = (results) => (results.length < targets
    ? chain(fails, (failed) => saveRest([...results, failed]))
    : sumTaken(rolled, (type, value) =>
      results.reduce((sum, failed) => sum + taken(fight, type, value, shares[failed]), 0)));
  return saveRest([]);
}

// Plays the first `rounds` rounds, for the damage to all targets or to the first alone.
export function playFight(fight, rounds, firstOnly) {
  const result = playAttacks(fight, rounds);
  for (const round of faces(rounds)) {
    for (const save of fight.saves.filter((entry) => acts(entry, round))) {
      result.total = combine(result.total, saveDamage(fight, save, firstOnly ? 1 : save.targets));
    }
    for (const entry of fight.automatic.filter((each) => acts(each, round))) {
      const once = sumTaken(rollEffect(fight, entry), (type, each) => taken(fight, type, each, 1));
      faces(entry.count).forEach(() => (result.total = combine(result.total, once)));
    }
  }
  return result;
}
