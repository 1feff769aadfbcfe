// The KO of a fight in which something changes between turns, from whole battles of the simulator:
// one in which every roll is the highest, and one in which it is the lowest.
import {idealise, prolong, VOLATILES} from '../pokemon-odds-battle.js';
import {build} from './contract.js';
import {ASSUMED_TO_WORK, skipIf, stage} from './staging.js';

const TURNS = 16;
const HAZARDS = {isSR: 'stealthrock', spikes: 'spikes', steelsurge: 'gmaxsteelsurge'};
const G_MAX_TOLLS = ['vinelash', 'wildfire', 'cannonade', 'volcalith'];
// With these a lower roll can KO sooner, or the simulator draws on luck or on the attacker's state.
const UNSETTLED = new RegExp(
  `Sitrus|Oran|Figy|Wiki|Mago|Aguav|Iapapa|Berry Juice|Starf|Focus Band|Ganlon|Apicot|Eject|Red Card
  |Moody|Harvest|Shed Skin|Truant|Berserk|Anger Shell|Zen Mode|Shields Down|Schooling|Cheek Pouch
  |Power Construct|Gulp Missile|Neutralizing Gas|Pickup|Brine|Focus Punch|Endeavor|Final Gambit
  |Crush Grip|Wring Out|Hard Press|Burn Up|Double Shock|Struggle
  |Rollout|Ice Ball|Uproar|Nature Power|Stakeout|Slow Start|Analytic`.replace(/\n\s*/g, ''),
);

function check({g, attacker, defender, move, field, drawsHits}) {
  const {attackerSide, defenderSide} = field;
  const names = [attacker, defender].flatMap(mon => [mon.ability, mon.item]);
  skipIf(g < 5, "the simulator's rounding is no judge");
  skipIf(UNSETTLED.test([...names, move.name].join()), 'the ends of the rolls do not settle it');
  skipIf(drawsHits || move.timesUsed > 1 || move.timesUsedWithMetronome, 'not one use a turn');
  skipIf(move.isZ || move.overrides || attacker.teraType === 'Stellar', 'not the same every turn');
  skipIf(defenderSide.isNightmared && !defender.hasStatus('slp'), 'a nightmare needs sleep');
  skipIf(/ /.test(field.weather), 'no ability keeps the primal weather up');
  skipIf(defender.hasAbility('Protean', 'Libero'), 'its Splash would change its type');
  skipIf(attacker.hasStatus('slp', 'frz'), 'the attacker could not move');
  skipIf(
    attackerSide.isHelpingHand || attackerSide.isCharge || attackerSide.isSeeded ||
      defenderSide.isProtected || defenderSide.isSwitching,
    'it lasts one turn in a battle',
  );
}

function beset({battle, user, target}, {defender, field}) {
  const side = field.defenderSide;
  for (const [key, id] of Object.entries(HAZARDS)) {
    for (let layer = 0; layer < Number(side[key]); layer++) {
      target.side.addSideCondition(id, user);
    }
    if (side[key]) {
      const condition = battle.dex.conditions.get(id);
      battle.singleEvent('SwitchIn', condition, target.side.sideConditions[id], target);
    }
  }
  const given = keys => keys.filter(key => side[key]);
  given(G_MAX_TOLLS).forEach(key => target.side.addSideCondition(`gmax${key}`, user));
  Object.assign(target.statusState, {stage: defender.toxicCounter - 1, time: 99});
  given(Object.keys(VOLATILES)).forEach(key => target.addVolatile(VOLATILES[key], user));
}

// Returns the turn of the KO, or 0.
function play(request, roll) {
  const s = build(request);
  for (const role of ['attacker', 'defender']) {
    s[role].overridden = !!request[role].overrides;
  }
  check(s);
  const scene = stage(s);
  const {battle, user, target} = scene;
  const data = battle.dex.moves.get(s.move.originalName);
  skipIf(data.selfdestruct, 'the attacker faints');
  const choice = {hits: data.multihit && s.move.hits, isCrit: s.move.isCrit};
  idealise(battle, {accuracy: false}, [user], target, who => (who === user ? choice : undefined));
  battle.onEvent('ModifyMove', battle.format, move => {
    if (ASSUMED_TO_WORK.includes(move.name)) {
      move.onTry = undefined;
    }
    if (s.field.gameType === 'Singles' && move.target.startsWith('allAdjacent')) {
      move.target = 'normal';
    }
    move.smartTarget = undefined;
  });
  battle.trunc = battle.dex.trunc;
  battle.randomizer = damage => Math.floor((damage * roll) / 100);
  battle.random = (from, to) => (to ?? from ?? 1) - 1;
  battle.randomChance = (chances, outOf) => chances >= outOf;
  battle.getAllActive().forEach(pokemon => (pokemon.deductPP = () => 1));
  beset(scene, s);
  battle.eachEvent('Update');
  battle.makeRequest('move');
  const order = pokemon => {
    const isAimed =
      pokemon.volatiles.dynamax || battle.actions.targetTypeChoices(pokemon.moveSlots[0].target);
    return pokemon === user && isAimed && pokemon.side.active.length > 1 ? 'move 1 1' : 'move 1';
  };
  for (let turn = 1; turn <= TURNS; turn++) {
    if (target.hp > 0) {
      prolong(battle, [user, target]);
      battle.makeChoices(...battle.sides.map(side => side.active.map(order).join(', ')));
    }
    if (target.hp === 0) {
      return turn;
    }
  }
  return 0;
}

// Returns pointers into the reply, for a move that does damage. Throws a Skip.
export function simulateKnockout(request) {
  const [soonest, latest] = [100, 85].map(roll => play(request, roll));
  return {'/ko/hits': soonest, ...(soonest === latest && {'/ko/chance': Math.min(soonest, 1)})};
}
