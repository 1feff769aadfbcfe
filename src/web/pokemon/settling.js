// What a Pokémon panel does before it calculates: it asks the service about whatever changed.
import {batch} from '../api.js';
import {settleBelongings} from './belongings.js';
import {suitEra} from './eras.js';
import {genOf, within} from './generations.js';
import {isBranch, without, withValue} from '../values.js';

/**
 * Returns the objects of a state that have a key, the innermost first.
 * @param {Cursor} cursor
 * @param {string[]} path
 * @returns {Cursor[]}
 */
function holding(cursor, ...path) {
  if (!isBranch(cursor.get())) {
    return [];
  }
  const inner = Object.keys(without(cursor.get(), 'aside'))
    .flatMap((key) => holding(cursor.at(key), ...path));
  return cursor.at(...path).get() === undefined ? inner : [...inner, cursor];
}

/**
 * @param {Cursor} state
 * @param {AbortSignal} signal
 */
async function settleEra(state, signal) {
  const isNew = state.at('aside', 'isNewEra');
  if (isNew.get()) {
    const gone = await Promise.all(holding(state, 'species').map((set) => suitEra(set, signal)));
    signal.throwIfAborted();
    const names = [...new Set(gone.flat())].join(', ');
    isNew.amend(undefined,
      names ? `Put aside, as this generation lacks them: ${names}.` : undefined);
  }
}

/**
 * Returns a state in force with each HP such as "50%" in points, rounded down as a typed line's is.
 * @param {Cursor} state
 * @param {AbortSignal} signal
 */
async function withPointsOfHP(state, signal) {
  const gen = genOf(state);
  const sets = holding(state, 'curHP').filter((set) => /^[\d.]+\s*%$/.test(set.get().curHP));
  const calls = sets.map((set) => ({
    route: '/v1/pokemon/stats',
    request: {gen, format: state.get().format,
      pokemon: within(gen, without(set.inForce(), 'curHP', 'moves', 'isDynamaxed'))},
  }));
  const results = sets.length > 0 ? await batch(calls, signal) : [];
  return sets.reduce((value, set, index) => {
    const most = /** @type {Schemas['PokemonStatsReply'] | undefined} */ (results[index].reply)
      ?.stats.hp;
    const points = most && Math.max(1, Math.floor(most * parseFloat(set.get().curHP) / 100));
    return withValue(value, [...set.path, 'curHP'], points);
  }, state.inForce());
}

/**
 * Settles each renamed set and move and a change of generation, and returns the state as a request
 * takes it.
 * @param {Cursor} state
 * @param {AbortSignal} signal
 */
export async function settled(state, signal) {
  await Promise.all(holding(state, 'aside', 'claim').filter((each) => !each.get().species)
    .map((move) => settleBelongings(move, signal)));
  await Promise.all(holding(state, 'aside', 'claim').filter((each) => each.get().species)
    .map((set) => settleBelongings(set, signal)));
  await settleEra(state, signal);
  return within(genOf(state), await withPointsOfHP(state, signal));
}
