// Plays an /odds request as real battles of @pkmn/sim, idealised as the route is: every way that
// they can go if those are few, or else a seeded sample.
import {Battle, toID} from '@pkmn/sim';

import {borrowRolls} from './pokemon-odds-rolls.js';
import {everyWay} from './pokemon/every-way.js';
import {ROOMS, WEATHER} from './pokemon/staging.js';

const CONDITIONS = {
  isSR: 'stealthrock',
  spikes: 'spikes',
  isReflect: 'reflect',
  isLightScreen: 'lightscreen',
  steelsurge: 'gmaxsteelsurge',
  wildfire: 'gmaxwildfire',
};
export const VOLATILES = {
  isSeeded: 'leechseed',
  isSaltCured: 'saltcure',
  isNightmared: 'nightmare',
};
const NEVER = ['lockedmove', 'mustrecharge', 'choicelock', 'confusion', 'flinch', 'maxguard'];
const DRAWS_IN = {lightningrod: 'Electric', stormdrain: 'Water'};
const FLEETING = ['echoedvoice', 'iondeluge'];
const BYSTANDER = {species: 'Mew', ability: 'noability', moves: ['splash']};

const sixOf = value => ({hp: value, atk: value, def: value, spa: value, spd: value, spe: value});
const choicesOf = ({move, moves}) =>
  (moves ?? [move]).map(choice => (typeof choice === 'string' ? {name: choice} : choice));

function setOf(gen, pokemon, moves) {
  return {
    ...pokemon,
    // The simulator takes a set's own forme for the one to go back to.
    species: pokemon.species.replace('-Meteor', ''),
    level: pokemon.level ?? 100,
    ability: pokemon.ability ?? 'noability',
    gender: pokemon.gender ?? 'M',
    gigantamax: pokemon.isDynamaxed === 'gmax',
    evs: {...sixOf(gen < 3 ? 252 : 0), ...pokemon.evs},
    ivs: {...sixOf(31), ...pokemon.ivs},
    moves: [...new Set(moves)],
  };
}

// Hands every draw to `pick`, which takes [value, chance] pairs. Returns the draw from a list.
export function loadDice(battle, pick, crits) {
  const evenly = values => {
    const chances = new Map();
    values.forEach(value => chances.set(value, (chances.get(value) ?? 0) + 1 / values.length));
    return pick([...chances]);
  };
  const range = (from, to) => Array.from({length: to - from}, (_, index) => from + index);
  battle.trunc = battle.dex.trunc;
  battle.randomizer = damage =>
    evenly(range(85, 101).map(roll => Math.floor((damage * roll) / 100)));
  battle.sample = values => (typeof values[0] === 'number' ? evenly(values) : values[0]);
  battle.random = (from, to) => (from === 100 ? 0 : evenly(to ? range(from, to) : range(0, from)));
  battle.randomChance = (chances, outOf) => {
    // Accuracy is out of 100 or 256, so a smaller draw is for a critical hit.
    if (!crits && outOf < 100) {
      return chances >= outOf;
    }
    const chance = Math.min(Math.ceil(chances - 1e-9) / outOf, 1);
    return pick([[true, chance], [false, 1 - chance]].filter(([, weight]) => weight > 0));
  };
  return evenly;
}

// Otherwise the attackers go first, so that the defender's Splash sets nothing off before them.
const mindsOrder = ({ability, item, moves}) =>
  /payback|boltbeak|fishiousrend|coreenforcer|analytic|zoomlens/.test(`${ability}${item}${moves}`);

export function idealise(battle, request, users, target, choiceOf) {
  const on = (event, priority, handler) => battle.onEvent(event, battle.format, priority, handler);
  const spareOthers = (_, victim) => (victim === target ? undefined : false);
  // A seeded attacker must be seen to lose what the defender gains.
  on('Damage', 999, (damage, victim, _, effect) =>
    (effect.id === 'leechseed' ? undefined : spareOthers(damage, victim)));
  users.forEach(user => (user.damage = amount => amount));
  on('TryHeal', 999, spareOthers);
  on('SetStatus', 999, spareOthers);
  on('TryHit', 999, (victim, source, move) => {
    const isDrawnIn = DRAWS_IN[victim.ability] === move.type;
    return [victim, source].includes(target) || victim === source || isDrawnIn ? undefined : false;
  });
  on('TryAddVolatile', 999, volatile => (NEVER.includes(volatile.id) ? false : undefined));
  on('ChargeMove', 0, () => false);
  on('Accuracy', 0, () => (request.accuracy === false ? true : undefined));
  on('ModifyMove', -999, (move, user) => {
    const choice = choiceOf(user) ?? {};
    move.secondaries &&= move.secondaries.filter(effect => (effect.chance ?? 100) >= 100);
    if (request.accuracy === false) {
      move.accuracy = true;
    }
    if (choice.isCrit) {
      move.willCrit ??= true;
    }
    if (choice.hits) {
      Object.assign(move, {multihit: choice.hits, multiaccuracy: false});
    }
  });
  // Gravity and an Assault Vest would forbid Splash.
  target.moveSlots[0].disabled = false;
  for (const pokemon of battle.getAllActive()) {
    pokemon.disableMove = () => {};
    pokemon.deductPP = () => 1;
  }
  battle.getRandomTarget = (user, move) =>
    battle.dex.moves.get(move).target === 'self' ? user : target;
  const rank = battle.getActionSpeed.bind(battle);
  battle.getActionSpeed = action => {
    rank(action);
    if (users.length > 1 || !mindsOrder(users[0])) {
      action.priority = users.includes(action.pokemon) ? 9 - users.indexOf(action.pokemon) : 0;
    } else if (action.pokemon === target) {
      // The defender wins a tie.
      action.speed += 0.5;
    }
  };
}

const chosen = (table, keys) => Object.entries(table).filter(([key]) => keys[key]);

function setField(battle, field, user, target) {
  const side = field.defenderSide ?? {};
  if (field.weather) {
    battle.field.setWeather(WEATHER[field.weather], user);
  }
  if (field.terrain) {
    battle.field.setTerrain(`${field.terrain}terrain`, user);
  }
  chosen(ROOMS, field).forEach(([, id]) => battle.field.addPseudoWeather(id, user));
  for (const [key, id] of chosen(CONDITIONS, side)) {
    for (let layer = 0; layer < Number(side[key]); layer++) {
      target.side.addSideCondition(id, user);
    }
  }
  if (side.isSR || side.spikes || side.steelsurge) {
    battle.actions.runSwitch(target);
  }
  return () => chosen(VOLATILES, side).forEach(([, id]) => target.addVolatile(id, user));
}

export function setStatus(battle, pokemon, {status, toxicCounter}) {
  pokemon.status = status;
  const stage = Math.max(toxicCounter ?? 1, 1) - 1;
  pokemon.statusState = battle.initEffectState({id: status, target: pokemon, stage, time: 99});
  if (battle.gen < 3 && status === 'tox') {
    pokemon.addVolatile('residualdmg');
    pokemon.volatiles.residualdmg.counter = stage;
  }
}

function setState(battle, pokemon, given) {
  Object.assign(pokemon.boosts, given.boosts);
  pokemon.terastallized = given.teraType;
  if (given.isDynamaxed) {
    pokemon.addVolatile('dynamax');
  }
  if (given.status) {
    setStatus(battle, pokemon, given);
  }
}

// Weather, terrain, binding, Dynamax and the like last throughout.
export function prolong({field, sides}, pokemon) {
  const conditions = sides.flatMap(side => Object.values(side.sideConditions));
  const states = [field.weatherState, field.terrainState, ...Object.values(field.pseudoWeather)];
  const bonds = pokemon.map(one => one.volatiles.partiallytrapped);
  for (const state of [...states, ...conditions, ...bonds]) {
    if (state?.duration && !FLEETING.includes(state.id)) {
      state.duration = 99;
    }
  }
  pokemon.filter(one => one.volatiles.dynamax).forEach(one => (one.volatiles.dynamax.turns = 0));
}

// Sets a request up as a battle whose draws go to `pick`, and to `roll` if that is given.
function openBattle(request, {pick, roll}) {
  const {gen = 9, field = {}, defender, crits = true} = request;
  const sides = [request, request.partner].filter(Boolean);
  const isDoubles = sides.length > 1 || field.gameType === 'Doubles';
  const fill = team => (isDoubles && team.length < 2 ? [...team, {...BYSTANDER}] : team);
  const formatid = `gen${gen}${isDoubles ? 'doubles' : ''}customgame`;
  const battle = new Battle({formatid, seed: [1, 2, 3, 4], strictChoices: true});
  const team = sides.map(side => setOf(gen, side.attacker, choicesOf(side).map(({name}) => name)));
  battle.setPlayer('p1', {team: fill(team)});
  battle.setPlayer('p2', {team: fill([setOf(gen, defender, ['splash'])])});
  if (battle.requestState === 'teampreview') {
    battle.makeChoices('default', 'default');
  }
  const users = battle.p1.active.slice(0, sides.length);
  const target = battle.p2.active[0];
  let turn = 0;
  const choiceOf = user => {
    const choices = users.includes(user) ? choicesOf(sides[users.indexOf(user)]) : [];
    return choices[Math.min(turn, choices.length - 1)];
  };
  target.hp = defender.curHP ?? target.hp;
  const addVolatiles = setField(battle, field, users[0], target);
  setState(battle, target, defender);
  addVolatiles();
  // The hazards were before turn 1, where Assurance does not look.
  target.hurtThisTurn = null;
  target.boosts.evasion = request.evasionStage ?? 0;
  users.forEach((user, index) => {
    user.hp = sides[index].attacker.curHP ?? user.hp;
    setState(battle, user, sides[index].attacker);
    user.boosts.accuracy = sides[index].accuracyStage ?? 0;
    if (sides[index].focusEnergy) {
      user.addVolatile('focusenergy');
    }
  });
  users.filter((user, index) => user.ability === 'costar' && sides[index].attacker.abilityOn)
    .forEach(user => battle.singleEvent('Start', user.getAbility(), user.abilityState, user));
  if (field.attackerSide?.isSeeded) {
    users[0].addVolatile('leechseed', target);
  }
  idealise(battle, request, users, target, choiceOf);
  const evenly = loadDice(battle, pick, crits);
  if (gen < 5) {
    const setOfPokemon = pokemon => sides[users.indexOf(pokemon)]?.attacker ?? defender;
    borrowRolls(battle, {gen, field, crits}, setOfPokemon, roll ?? evenly);
  }
  battle.eachEvent('Update');
  battle.makeRequest('move');

  const order = pokemon => {
    if (pokemon.volatiles.commanding) {
      return 'pass';
    }
    const move = battle.dex.moves.get(choiceOf(pokemon)?.name ?? 'splash');
    const isAimed = pokemon.volatiles.dynamax || battle.actions.targetTypeChoices(move.target);
    const needsTarget = isDoubles && isAimed;
    const suffix = choiceOf(pokemon)?.useZ ? ' zmove' : '';
    const slot = users.includes(pokemon) ? toID(move.name) : 1;
    return `move ${slot}${needsTarget ? ' 1' : ''}${suffix}`;
  };
  const playTurn = index => {
    turn = index;
    if (field.defenderSide?.isProtected) {
      target.addVolatile('protect');
    }
    prolong(battle, [...users, target]);
    battle.makeChoices(...battle.sides.map(side => side.active.map(order).join(', ')));
  };
  return {battle, target, playTurn, listsRolls: gen < 5};
}

// Returns the defender's HP as turn 1 starts and after each turn.
function play(request, pick) {
  const {target, playTurn} = openBattle(request, {pick});
  const hps = [target.hp];
  for (let turn = 0; turn < request.turns; turn++) {
    if (target.hp > 0) {
      playTurn(turn);
    }
    hps.push(target.hp);
  }
  return hps;
}

// Returns every battle with its chance, or null if there are more than `limit`.
function everyBattle(request, limit) {
  const battles = [];
  const path = [];
  do {
    let depth = 0;
    let weight = 1;
    let breadth = 1;
    const hps = play(request, options => {
      path[depth] ??= {taken: 0, count: options.length};
      const [value, chance] = options[path[depth++].taken];
      weight *= chance;
      breadth *= options.length;
      return value;
    });
    if (battles.push({hps, weight}) > limit || breadth > 4 * limit) {
      return null;
    }
    while (path.length && ++path.at(-1).taken === path.at(-1).count) {
      path.pop();
    }
  } while (path.length);
  return battles;
}

function someBattles(request, count, random) {
  const pick = options => {
    let left = random();
    return (options.find(([, chance]) => (left -= chance) < 0) ?? options[0])[0];
  };
  return Array.from({length: count}, () => ({hps: play(request, pick), weight: 1 / count}));
}

// Gives `startHP` and `byTurn`, and `samples`, which is 0 if they are exact. `turns` must be given.
export function simulateOdds(request, {limit, samples, random}) {
  const all = everyBattle(request, limit);
  const battles = all ?? someBattles(request, samples, random);
  const mean = of => battles.reduce((sum, {hps, weight}) => sum + weight * of(hps), 0);
  const byTurn = Array.from({length: request.turns}, (_, turn) => ({
    koChance: mean(hps => hps[turn + 1] === 0),
    meanHP: mean(hps => hps[turn + 1]),
  }));
  const deviations = byTurn.map(({meanHP}, turn) =>
    Math.sqrt(mean(hps => (hps[turn + 1] - meanHP) ** 2)));
  return {startHP: battles[0].hps[0], byTurn, deviations, samples: all ? 0 : samples};
}

// Gives the reply's `defender` and `byTurn` exactly, or throws a Skip. `turns` must be given.
export function exactOdds(request) {
  const {turns, ...defender} = everyWay(dice => openBattle(request, dice));
  return {defender, byTurn: Array.from({length: request.turns}, () => turns.next().value)};
}
