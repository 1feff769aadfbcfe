// What a move costs its user and gives back, by the simulator, from the library's rolls.
import {build} from './contract.js';
import {useMove} from './simulator.js';
import {skipIf, stage} from './staging.js';

// Plays one use whose hits do `damages`, and returns the HP that the user would lose and regain.
function play(request, damages, misses) {
  const s = build(request);
  const scene = stage(s);
  const {battle, user, target} = scene;
  const {hp} = target;
  const left = [...damages];
  const ledger = {recoil: 0, recovery: 0};
  const on = (event, priority, handler) => battle.onEvent(event, battle.format, priority, handler);
  const formula = battle.actions.getDamage.bind(battle.actions);
  battle.actions.getDamage = (...given) => {
    const damage = formula(...given);
    return typeof damage === 'number' ? left.shift() : damage;
  };
  battle.randomChance = (_, outOf) => outOf >= 100 && !misses;
  on('ChargeMove', 0, () => false);
  on('ModifyMove', -999, move => {
    target.hp = hp;
    Object.assign(move, {accuracy: misses ? 1 : true, secondaries: null, multiaccuracy: false});
    move.multihit &&= damages.length;
  });
  user.hp = user.maxhp - 1;
  user.damage = amount => (ledger.recoil += Math.max(Math.trunc(amount), 1));
  user.heal = amount => (ledger.recovery += Math.trunc(amount));
  useMove(scene, s);
  return ledger;
}

// Returns pointers for `recoil` and `recovery`; an undefined value is a key that must be absent.
export function simulateRecoil(request, rolls) {
  const {attacker, defender, move} = build(request);
  skipIf(move.timesUsed > 1 || attacker.maxHP() === 1, 'more than one use, or no HP to regain');
  skipIf(
    attacker.hasItem('Big Root') && defender.hasAbility('Liquid Ooze'),
    'the simulator applies the item after the ability',
  );
  skipIf(
    request.gen === 4 && move.hasCrashDamage && attacker.hasAbility('Magic Guard'),
    "the simulator takes gen 4's crash for a move's damage",
  );
  const ends = [0, -1].map(end =>
    play(request, rolls.map(hit => hit.at(end)), move.hasCrashDamage));
  const percent = hp => Math.floor((1000 * hp) / attacker.maxHP()) / 10;
  const keys = move.hasCrashDamage ? ['recoil'] : ['recoil', 'recovery'];
  return Object.fromEntries(keys.map(key => {
    const [min, max] = ends.map(ledger => ledger[key]).sort((a, b) => a - b);
    const isFlat = key === 'recoil' && (move.mindBlownRecoil || move.struggleRecoil ||
      (move.hasCrashDamage && ![2, 3, 4].includes(request.gen)));
    const words = key === 'recovery' ? 'recovered'
      : move.hasCrashDamage ? 'crash damage on miss'
        : move.drain ? 'Liquid Ooze damage' : 'recoil damage';
    const text = isFlat ? {} : {text: `${percent(min)} - ${percent(max)}% ${words}`};
    return [`/${key}`, max ? {min, max, ...text} : undefined];
  }));
}
