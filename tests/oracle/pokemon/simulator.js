// Plays a request in the simulator, one battle a roll. Its rounding is no judge in gens 1-4.
import {toID} from '@pkmn/sim';

import {build} from './contract.js';
import {ASSUMED_TO_WORK, setUp, skipIf, stage} from './staging.js';

const hasLostType = (user, {name, type}) =>
  /Burn Up|Double Shock/.test(name) && user.types.includes(type) && !user.hasType(type);

// Takes chance out of the battle and returns the list that collects the hits on the target.
function rig({battle, user, target}, {move, field}, roll) {
  const hits = [];
  const on = (event, priority, handler) => battle.onEvent(event, battle.format, priority, handler);
  // Custom games turn the 16- and 32-bit wrap off.
  battle.trunc = battle.dex.trunc;
  battle.randomizer = damage => battle.trunc(battle.trunc(damage * (85 + roll)) / 100);
  battle.random = (from, to) => (from === 217 ? 217 + roll : (to ?? from ?? 1) - 1);
  battle.randomChance = (chances, outOf) => chances >= outOf || (outOf === 256 && chances === 255);
  battle.getRandomTarget = () => target;
  user.cureStatus = () => false;
  on('SetStatus', 999, (_, victim) => (victim === user ? false : undefined));
  on('ChargeMove', 0, () => false);
  on('Accuracy', 0, () => true);
  on('TryHeal', 0, () => false);
  // Gens 1-2 deal poison and burn here.
  on('AfterMoveSelf', 999, () => false);
  on('TryEatItem', 0, item => !!(item.onSourceModifyDamage || item.onAfterMoveSecondary));
  on('ModifyMove', -999, active => {
    if (active.multihit) {
      active.multihit = move.hits;
    }
    if (move.isCrit || (battle.gen === 1 && active.critRatio > 1)) {
      active.willCrit ??= true;
    }
    if (field.gameType === 'Singles' && active.target.startsWith('allAdjacent')) {
      active.target = 'normal';
    }
    active.secondaries &&= active.secondaries.filter(effect => effect.chance >= 100);
    if (ASSUMED_TO_WORK.includes(active.name) && !hasLostType(user, active)) {
      active.onTry = active.onTryMove = undefined;
    }
    Object.assign(active, {accuracy: true, multiaccuracy: false, smartTarget: undefined});
  });
  on('Damage', 999, (damage, victim, source, effect) => {
    if (victim !== target || effect.effectType !== 'Move') {
      return false;
    }
    hits.push({
      damage,
      fixed: !!(effect.damage || effect.damageCallback || effect.noDamageVariance),
    });
    if (battle.gen === 1) {
      return damage;
    }
    // A scratch is enough to end Multiscale.
    return Math.min(effect.damageCallback ? damage : 1, target.hp - 1);
  });
  return hits;
}

// Against a move with no priority, and a tie goes to the defender. Asking would use a berry up or
// draw for a Quick Claw, so the order within a priority is read from the data.
function goesFirst(battle, pair, move, field) {
  const [own, other] = pair.map(mon => {
    const item = mon.ignoringItem() ? {} : mon.getItem();
    const lags = [item, mon.getAbility()].some(effect => effect.onFractionalPriority < 0);
    const hurries = item.id === 'custapberry' && mon.hp <= mon.maxhp / 4;
    return {
      fractionalPriority: hurries ? 0.1 : -0.1 * lags,
      speed: field.isTrickRoom ? mon.getActionSpeed() : mon.getStat('spe'),
    };
  });
  const used = battle.dex.getActiveMove(move.name);
  const priority = battle.runEvent('ModifyPriority', pair[0], null, used,
    battle.singleEvent('ModifyPriority', used, null, pair[0], null, null, used.priority));
  return (priority || own.fractionalPriority - other.fractionalPriority ||
    own.speed - other.speed) > 0;
}

export function useMove({battle, user, target}, {attacker, move, field}) {
  const {actions, queue} = battle;
  const active = Object.assign(battle.dex.getActiveMove(move.originalName), move.overrides);
  const switching = field.defenderSide.isSwitching === 'out';
  if (field.defenderSide.isProtected) {
    target.addVolatile(target.volatiles.dynamax ? 'maxguard' : 'protect');
  }
  if (field.attackerSide.isHelpingHand && !user.volatiles.helpinghand) {
    user.addVolatile('helpinghand', user);
  }
  if (
    field.attackerSide.isCharge ||
    (attacker.abilityOn && attacker.hasAbility('Electromorphosis'))
  ) {
    user.addVolatile('charge');
  }
  // The item adds this use to its count.
  if (user.volatiles.metronome?.lastMove === '') {
    Object.assign(user.volatiles.metronome, {
      lastMove: move.timesUsedWithMetronome ? toID(move.name) : '',
      numConsecutive: move.timesUsedWithMetronome - 1,
    });
  }
  user.moveLastTurnResult = true;
  if (
    attacker.teraType === 'Stellar' &&
    !move.isStellarFirstUse &&
    !attacker.named('Terapagos-Stellar')
  ) {
    user.stellarBoostedTypes = battle.dex.types.names().concat('Stellar', '???');
  }
  // Gen 1 cuts damage to the HP left.
  if (battle.gen === 1 && !active.damageCallback) {
    target.hp = 65535;
  }
  target.beingCalledBack = switching;
  target.activeTurns = attacker.abilityOn && attacker.hasAbility('Stakeout') ? 0 : 1;
  const first =
    goesFirst(battle, [user, target], move, field) &&
    !(attacker.hasAbility('Analytic') && (attacker.abilityOn || switching));
  queue.list = first
    ? [{choice: 'move', pokemon: target, move: battle.dex.getActiveMove('splash')}]
    : [];
  const zMove = move.isZ ? actions.getZMove(active, user, true) : undefined;
  const maxMove = move.isMax ? move.name : undefined;
  skipIf(move.isZ && !zMove, 'the crystal does not fit the move');
  battle.getActionSpeed({
    choice: 'move',
    pokemon: user,
    move: active,
    targetLoc: 1,
    zmove: zMove,
    maxMove,
    fractionalPriority: 0,
  });
  battle.setActiveMove(active, user, target);
  actions.useMove(active, user, {target, zMove, maxMove});
  battle.runEvent('AfterMove', user, target, battle.activeMove ?? active);
  battle.clearActiveMove();
  user.removeVolatile('gem');
}

// The hits of one battle in which every roll is the given one, counted from the lowest.
function play(request, roll) {
  const s = build(request);
  const scene = stage(s);
  const hits = rig(scene, s, roll);
  for (let use = 0; use < s.move.timesUsed; use++) {
    useMove(scene, s);
  }
  return hits;
}

// The reply's "damage" for a valid request. Throws a Skip.
export function simulate(request) {
  const battles = Array.from({length: [1, 2].includes(request.gen) ? 39 : 16}, (_, roll) =>
    play(request, roll),
  );
  skipIf(
    battles.some(hits => hits.length !== battles[0].length),
    'the number of hits depends on the roll',
  );
  const rolls = battles[0].map(({damage, fixed}, i) =>
    fixed ? [damage] : battles.map(hits => hits[i].damage).sort((a, b) => a - b),
  );
  if (!rolls.length) {
    rolls.push([0]);
  }
  const sum = index => rolls.reduce((total, hit) => total + hit.at(index), 0);
  return {min: sum(0), max: sum(-1), rolls};
}

// Plays a use that hits, and returns the chances that it was offered. `byte` is gen 2's draw.
function observe(request, byte) {
  const s = build(request);
  const isStatus = s.move.category === 'Status' && !s.move.named('Nature Power');
  const scene = isStatus ? setUp(s) : stage(s);
  const {battle, user, target} = scene;
  const purposes = {getDamage: 'critChance', hitStepAccuracy: 'accuracy', tryMoveHit: 'accuracy'};
  const seen = isStatus ? {wasCritical: false} : {};
  battle.random = (from, to) => (from === 256 && !to ? byte : (to ?? from ?? 1) - 1);
  battle.randomChance = (chances, outOf) => {
    const purpose = purposes[/(\w+) \(/.exec(new Error().stack.split('\n')[2])?.[1]];
    // A whole number is drawn against `chances`, in which doubles make 50 × 1.1 exceed 55.
    seen[purpose] ??= Math.min(Math.ceil(chances - 1e-9) / outOf, 1);
    return purpose === 'accuracy';
  };
  battle.onEvent('ChargeMove', battle.format, () => false);
  battle.onEvent('Damage', battle.format, (damage, victim, source, effect) => {
    if (victim === target && effect.effectType === 'Move') {
      seen.wasCritical ??= target.getMoveHitData(effect).crit;
    }
  });
  if (request.focusEnergy) {
    user.addVolatile('focusenergy');
  }
  useMove(scene, s);
  skipIf(seen.wasCritical === undefined, 'the move does not land');
  return seen;
}

// Gen 2 compares a byte with its threshold, which only a search can find.
function critChanceOfGen2(request) {
  let threshold = 0;
  for (let step = 128; step >= 1; step /= 2) {
    if (observe(request, threshold + step - 1).wasCritical) {
      threshold += step;
    }
  }
  return threshold / 256;
}

// The chances that the move hits and that it is critical, as the simulator draws them.
export function simulateChances(request) {
  const {accuracy = 1, wasCritical, critChance = Number(wasCritical)} = observe(request, 255);
  return {accuracy, critChance: request.gen === 2 ? critChanceOfGen2(request) : critChance};
}
