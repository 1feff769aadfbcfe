// A /damage request as a whole battle of the simulator, for the KO of a fight in which something
// changes between turns.
import {idealise, loadDice, prolong, setStatus, VOLATILES} from '../pokemon-odds-battle.js';
import {borrowRolls} from '../pokemon-odds-rolls.js';
import {build} from './contract.js';
import {everyWay, firstRolls} from './every-way.js';
import {ASSUMED_TO_WORK, checkStaging, lacksSlots, setUp, skipIf} from './staging.js';

const TURNS = 16;
const HAZARDS = {isSR: 'stealthrock', spikes: 'spikes', steelsurge: 'gmaxsteelsurge'};
const VARYING = /^(Counter|Mirror Coat|Metal Burst|Comeuppance|Bide|Psywave|Max |G-Max )/;
const G_MAX_TOLLS = ['vinelash', 'wildfire', 'cannonade', 'volcalith'];

// With these the simulator draws on luck, or on what the idealised attacker does not have.
const UNSETTLED = new RegExp(
  `Starf|Eject|Red Card|Moody|Harvest|Shed Skin|Power Construct|Gulp Missile|Neutralizing Gas|Pickup
  |Focus Punch|Endeavor|Final Gambit|Burn Up|Double Shock|Uproar|Analytic`.replace(/\n\s*/g, ''),
);

// Throws a Skip unless the simulator is a judge of any such request, drawn at random.
export function checkFight(request) {
  const s = build(request);
  const names = [s.attacker, s.defender].flatMap(mon => [mon.ability, mon.item]);
  checkStaging(s);
  skipIf(UNSETTLED.test([...names, s.move.name].join()), 'luck, or what the attacker suffers');
  skipIf(s.drawsHits, 'it may go too many ways to be quick');
  skipIf(s.g >= 5 && borrowsRolls(request), 'the library may be at fault');
}

// The simulator lacks some abilities, and ties others to a forme.
const hasOddAbility = mon =>
  /^(Embody Aspect|Aura Guard|Eelevate)/.test(mon.ability) ||
  (mon.hasAbility('Tera Shell') && !mon.named('Terapagos-Terastal')) ||
  (mon.hasAbility('Forecast') && mon.name.startsWith('Castform-'));

// Tells whether the rolls must be the library's: the simulator rounds otherwise before gen 5, and
// has its own way with what no battle can have, or cannot be set up.
export function borrowsRolls(request) {
  const s = build(request);
  const {g, attacker, defender, move, field} = s;
  const isOutOfTurn =
    field.defenderSide.isSwitching || (attacker.abilityOn && attacker.hasAbility('Analytic'));
  return (g >= 1 && g <= 4) || [attacker, defender].some(hasOddAbility) || isOutOfTurn ||
    lacksSlots(s) || (field.isWonderRoom && Boolean(defender.boostedStat)) ||
    (move.isZ && attacker.hasItem('Metronome')) || (move.isMax && !attacker.isDynamaxed);
}

function beset({battle, user, target}, {attacker, defender, field}) {
  const side = field.defenderSide;
  for (const [key, id] of Object.entries(HAZARDS)) {
    for (let layer = 0; layer < Number(side[key]); layer++) {
      target.side.addSideCondition(id, user);
    }
    if (side[key]) {
      const condition = battle.dex.conditions.get(id);
      const event = condition.onEntryHazard ? 'EntryHazard' : 'SwitchIn';
      battle.singleEvent(event, condition, target.side.sideConditions[id], target);
    }
  }
  const given = keys => keys.filter(key => side[key]);
  given(G_MAX_TOLLS).forEach(key => target.side.addSideCondition(`gmax${key}`, user));
  setStatus(battle, user, attacker);
  setStatus(battle, target, defender);
  const impose = (victim, id, source) => {
    const sourceSlot = source.getSlot();
    victim.volatiles[id] = battle.initEffectState({id, target: victim, source, sourceSlot});
  };
  given(Object.keys(VOLATILES)).forEach(key => impose(target, VOLATILES[key], user));
  if (field.attackerSide.isSeeded) {
    impose(user, 'leechseed', target);
  }
  target.hurtThisTurn = null;
}

// Makes the move in use the request's, which always works and lands at once.
function adapt(active, {g, attacker, move, field}) {
  const overrides = move.name === move.originalName ? move.overrides : undefined;
  if (ASSUMED_TO_WORK.includes(active.name) || overrides?.basePower || active.flags.futuremove) {
    active.onTry = undefined;
  }
  if (active.name === 'Burn Up' && !attacker.hasType('Fire')) {
    active.onTryMove = undefined;
  }
  if (active.flags.futuremove) {
    Object.assign(active, {flags: {}, ignoreImmunity: false});
  }
  if (overrides?.basePower) {
    active.basePowerCallback = undefined;
  }
  if (g === 0 && active.name === move.name && active.basePower && !active.onModifyMove) {
    active.basePower = move.bp;
  }
  Object.assign(active, overrides, {smartTarget: undefined, selfdestruct: undefined});
  if (field.gameType === 'Singles' && active.target.startsWith('allAdjacent')) {
    active.target = 'normal';
  }
}

// The attacker always gets to move, as it was told to, and the defender never does.
function command({battle, user}, s) {
  const {attacker, move, field} = s;
  const {actions} = battle;
  const runEvent = battle.runEvent.bind(battle);
  battle.runEvent = (event, pokemon, ...rest) =>
    (event === 'BeforeMove' ? pokemon === user : runEvent(event, pokemon, ...rest));
  const runMove = actions.runMove.bind(actions);
  actions.runMove = (chosen, pokemon, place, options) => runMove(chosen, pokemon, place, {
    ...options,
    ...(pokemon === user && {
      zMove: move.isZ ? move.name : undefined,
      maxMove: move.isMax && move.name !== move.originalName ? move.name : undefined,
    }),
  });
  battle.onEvent('SetWeather', battle.format, () => (/ /.test(field.weather) ? false : undefined));
  battle.onEvent('ModifyMove', battle.format, -999, active => {
    adapt(active, s);
    if (move.timesUsedWithMetronome && user.volatiles.metronome && !active.callsMove) {
      user.volatiles.metronome.lastMove ||= active.id;
    }
  });
  if (move.timesUsedWithMetronome && user.volatiles.metronome) {
    // The item adds this use to its count.
    user.volatiles.metronome.numConsecutive = move.timesUsedWithMetronome - 1;
    user.moveLastTurnResult = true;
  }
  if (attacker.teraType === 'Stellar' && !move.isStellarFirstUse &&
    !attacker.named('Terapagos-Stellar')) {
    user.stellarBoostedTypes = battle.dex.types.names().concat('Stellar', '???');
  }
}

// What lasts a turn in a battle lasts throughout in a request.
function renew({battle, user, target}, {attacker, field}) {
  const {attackerSide, defenderSide} = field;
  if (defenderSide.isProtected) {
    target.addVolatile(target.volatiles.dynamax ? 'maxguard' : 'protect');
  }
  if (attackerSide.isHelpingHand) {
    user.addVolatile('helpinghand', user);
  }
  if (attackerSide.isCharge || (attacker.abilityOn && attacker.hasAbility('Electromorphosis'))) {
    user.addVolatile('charge');
  }
  target.activeTurns = attacker.abilityOn && attacker.hasAbility('Stakeout') ? 0 : 1;
  prolong(battle, [user, target]);
}

function openFight(request, dice, usualHits) {
  const s = build(request);
  const scene = setUp(s);
  const {battle, user, target} = scene;
  const data = battle.dex.moves.get(s.move.originalName);
  const isPlain = !s.move.isZ && !s.move.isMax;
  const hasNoPower = data.category === 'Status' ? data.id !== 'naturepower' : data.basePower === 1;
  skipIf(!data.exists || (isPlain && data.id === 'skydrop'), 'not one use a turn');
  skipIf((hasNoPower || VARYING.test(data.name)) && !s.move.overrides, 'no figure of its own');
  const isClimbed = s.defender.hasAbility('Mountaineer') && s.move.hasType('Rock');
  skipIf(isClimbed, 'the simulator gives that only on a switch');
  skipIf(s.g === 1 && data.flags.charge, 'gen 1 cannot skip a charging turn');
  const isCounted = data.multihit && isPlain && (usualHits || !s.drawsHits);
  const isCrit = s.move.isCrit || (s.g === 1 && data.critRatio > 1);
  const choice = {hits: isCounted && s.move.hits, isCrit};
  idealise(battle, {accuracy: false}, [user], target, who => (who === user ? choice : undefined));
  command(scene, s);
  loadDice(battle, dice.pick, false);
  battle.randomChance = (chances, outOf) => chances >= outOf;
  const listsRolls = borrowsRolls(request);
  if (listsRolls) {
    const given = typeof request.move === 'string' ? {name: request.move} : request.move;
    const setOf = pokemon => request[pokemon === user ? 'attacker' : 'defender'];
    borrowRolls(battle, {...request, crits: false, choice: given}, setOf, dice.roll);
  }
  beset(scene, s);
  battle.eachEvent('Update');
  battle.makeRequest('move');
  const order = pokemon => {
    const {target: aim} = pokemon.side.activeRequest.active[0].moves[0];
    const isAimed = pokemon.volatiles.dynamax || battle.actions.targetTypeChoices(aim);
    return pokemon === user && isAimed && pokemon.side.active.length > 1 ? 'move 1 1' : 'move 1';
  };
  const playTurn = () => {
    renew(scene, s);
    battle.makeChoices(...battle.sides.map(side => side.active.map(order).join(', ')));
  };
  return {battle, target, playTurn, listsRolls};
}

// Returns the `hits` and `chance` of the reply's `ko`, for a move that does damage. Throws a Skip.
export function simulateKnockout(request) {
  const uses = request.move.timesUsed ?? 1;
  const {turns} = everyWay(dice => openFight(request, dice, false));
  for (let hits = 1; hits <= TURNS; hits++) {
    const chance = turns.next().value.koChance;
    if (uses > 1 ? hits === uses : chance > 0) {
      return {hits, chance};
    }
  }
  return {hits: 0, chance: 0};
}

// Returns the reply's `damage` for one use, as the first turn of that battle has it. Throws a Skip.
export function simulateFirstTurn(request) {
  const hits = firstRolls(dice => openFight(request, dice, true));
  const rolls = hits.length > 0 ? hits : [[0]];
  const sum = index => rolls.reduce((total, hit) => total + hit.at(index), 0);
  return {min: sum(0), max: sum(-1), rolls};
}
