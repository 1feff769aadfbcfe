// The generations, their two sources, and the merging of records that several of them share.
import calc from '@smogon/calc';
import {Dex} from '@pkmn/dex';

/**
 * @typedef {object} Generation
 * @property {number | 'champions'} name As requests and data files write it.
 * @property {string} letter One character that stands for it in a learnset.
 * @property {ReturnType<typeof calc.Generations.get>} library Wins any disagreement.
 * @property {ReturnType<typeof Dex.forGen>} dex Supplies what the library lacks.
 */

/** @type {Generation[]} */
export const GENERATIONS = /** @type {const} */ ([1, 2, 3, 4, 5, 6, 7, 8, 9, 0]).map(number => ({
  name: number || 'champions',
  letter: number ? String(number) : 'c',
  library: calc.Generations.get(number),
  dex: Dex.forGen(number || 9),
}));

/**
 * Orders two strings by their code units, whatever the locale.
 * @param {string} left
 * @param {string} right
 */
export function compare(left, right) {
  return Number(left > right) - Number(left < right);
}

/**
 * Returns a list or an object, or undefined if it is empty, so that JSON leaves it out.
 * @template {object} T
 * @param {T | undefined} collection
 */
export function unlessEmpty(collection) {
  return collection && Object.keys(collection).length > 0 ? collection : undefined;
}

/**
 * Gathers the records of every generation in order of name, one for all generations that agree.
 * @param {(generation: Generation) => {name: string}[]} recordsOf
 */
export function mergeGenerations(recordsOf) {
  /** @type {Map<string, {name: string, gens: Generation['name'][]}>} */
  const merged = new Map();
  for (const generation of GENERATIONS) {
    for (const {name, ...rest} of recordsOf(generation)) {
      const key = JSON.stringify([name, rest]);
      const record = merged.get(key) ?? {name, gens: [], ...rest};
      record.gens.push(generation.name);
      merged.set(key, record);
    }
  }
  return [...merged.values()].sort((a, b) => compare(calc.toID(a.name), calc.toID(b.name)));
}

/**
 * Has the library calculate a matchup, to learn a fact that it keeps in code and not in data.
 * @param {Generation} generation
 * @param {string} move
 * @param {{ability?: string}} attacker
 * @param {{species?: string, ability?: string, item?: string}} defender
 */
export function probe({library}, move, attacker, {species = 'Snorlax', ...defender}) {
  return calc.calculate(
    library,
    new calc.Pokemon(library, 'Pikachu', attacker),
    new calc.Pokemon(library, species, defender),
    new calc.Move(library, move),
  );
}
