// The simulator's rounding of the formula is no judge before gen 5. There it still runs the battle,
// but each hit's rolls are those of @smogon/calc, for the state that the battle is then in.
import {calculate} from './inference-model.js';

const GROWING = ['Fury Cutter', 'Rollout'];

function stateOf(pokemon) {
  const {atk, def, spa, spd, spe} = pokemon.boosts;
  const [first, second = '???'] = pokemon.types;
  return {
    species: pokemon.species.name,
    level: pokemon.level,
    evs: pokemon.set.evs,
    ability: pokemon.ability === 'noability' ? undefined : pokemon.getAbility().name,
    item: pokemon.getItem().name,
    status: pokemon.status,
    curHP: pokemon.hp,
    overrides: pokemon.hasAbility('colorchange') ? {types: [first, second]} : undefined,
    boosts: {atk, def, spa, spd, spe},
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

// `evenly` draws one of a list of values.
export function borrowRolls(battle, {field, crits = true}, evenly) {
  const formula = battle.actions.getDamage.bind(battle.actions);
  battle.actions.getDamage = (user, target, move, ...rest) => {
    // Gen 1 gives a move's later hits the first one's damage.
    if (!move.basePower || move.damage || move.damageCallback) {
      return formula(user, target, move, ...rest);
    }
    const sides = {attacker: stateOf(user), defender: stateOf(target)};
    let overrides;
    if (GROWING.includes(move.name)) {
      overrides = {basePower: move.basePowerCallback.call(battle, user, target, move)};
      move.basePowerCallback = undefined;
    }
    const result = withoutRoll(battle, crits, () => formula(user, target, move, ...rest));
    if (typeof result !== 'number') {
      return result;
    }
    const hit = {name: move.name, hits: 1, overrides, isCrit: target.getMoveHitData(move).crit};
    const defenderSide = {isReflect: Boolean(target.side.sideConditions.reflect)};
    const {damage} = calculate({
      gen: battle.gen,
      ...sides,
      move: hit,
      field: {weather: field?.weather, defenderSide},
    });
    return evenly([Array.isArray(damage[0]) ? damage[0] : damage].flat());
  };
}
