// The simulator's rounding of the formula is no judge before gen 5. There it still runs the battle,
// but each hit's rolls are those of @smogon/calc, for the state that the battle is then in.
import {calculate} from './inference-model.js';
import {toId} from './pokemon/contract.js';
import {WEATHER} from './pokemon/staging.js';

const GROWING = ['Fury Cutter', 'Rollout', 'Ice Ball'];
const SCREENS = {isReflect: 'reflect', isLightScreen: 'lightscreen'};

// The battle has had these already, and the library would apply them again.
const ON_ENTRY = ['Intimidate', 'Download'];

function abilityOf(pokemon, given) {
  if (pokemon.ability === 'noability') {
    return undefined;
  }
  const name = toId(given.ability) === pokemon.ability ? given.ability : pokemon.getAbility().name;
  return ON_ENTRY.includes(name) ? 'Pressure' : name;
}

// The library takes a Booster Energy that is at work to be held.
function itemOf(pokemon, given) {
  const isEnergized = pokemon.volatiles[pokemon.ability]?.fromBooster;
  return toId(given.item) === pokemon.item || isEnergized ? given.item : pokemon.getItem().name;
}

function stateOf(pokemon, given) {
  const {atk, def, spa, spd, spe} = pokemon.boosts;
  const [first, second = '???'] = pokemon.types;
  return {
    ...given,
    species: pokemon.species.name.startsWith('Castform') ? given.species : pokemon.species.name,
    ability: abilityOf(pokemon, given),
    abilityOn: pokemon.ability === 'slowstart' ? pokemon.abilityState.counter > 0 : given.abilityOn,
    item: itemOf(pokemon, given),
    status: pokemon.status,
    curHP: pokemon.hp,
    overrides: pokemon.hasAbility('colorchange') ? {types: [first, second]} : given.overrides,
    boosts: {atk, def, spa, spd, spe},
  };
}

// The hazards have taken their HP already.
function fieldOf(battle, given, target) {
  const screens = Object.entries(SCREENS).map(([key, id]) =>
    [key, Boolean(target.side.sideConditions[id] ?? target.volatiles[id])]);
  return {
    ...given,
    weather: Object.keys(WEATHER).find(name => WEATHER[name] === battle.field.weather),
    defenderSide: {...given?.defenderSide, ...Object.fromEntries(screens), isSR: false, spikes: 0},
  };
}

// Runs the simulator's formula for all but its figure: immunity, the critical hit, a berry eaten.
function withoutRoll(battle, crits, formula) {
  const {random, randomChance, randomizer} = battle;
  battle.randomizer = damage => damage;
  // Gens 1-2 draw the roll from 217 up, and the critical hit out of 256.
  battle.random = (from, to) => (from === 217 || !crits ? 255 : random(from, to));
  battle.randomChance = (chances, outOf) => crits && randomChance(chances, outOf);
  const result = formula();
  Object.assign(battle, {random, randomChance, randomizer});
  return result;
}

// `setOf` gives a Pokémon's set as the request has it, and `evenly` draws one of a list of values.
export function borrowRolls(battle, {gen, field, crits, choice}, setOf, evenly) {
  const formula = battle.actions.getDamage.bind(battle.actions);
  battle.actions.getDamage = (user, target, move, ...rest) => {
    // Gen 1 gives a move's later hits the first one's damage.
    if (!move.basePower || move.damage || move.damageCallback) {
      return formula(user, target, move, ...rest);
    }
    const sides = {attacker: stateOf(user, setOf(user)), defender: stateOf(target, setOf(target))};
    let overrides = choice?.overrides;
    if (GROWING.includes(move.name) && !overrides) {
      overrides = {basePower: move.basePowerCallback.call(battle, user, target, move)};
      move.basePowerCallback = undefined;
    }
    const result = withoutRoll(battle, crits, () => formula(user, target, move, ...rest));
    if (typeof result !== 'number') {
      return result;
    }
    const hit = {
      ...choice,
      name: choice?.name ?? move.name,
      hits: 1,
      timesUsed: 1,
      timesUsedWithMetronome: user.volatiles.metronome?.numConsecutive,
      overrides,
      isCrit: target.getMoveHitData(move).crit,
    };
    const {damage} = calculate({gen, ...sides, move: hit, field: fieldOf(battle, field, target)});
    return evenly([Array.isArray(damage[0]) ? damage[0] : damage].flat());
  };
}
