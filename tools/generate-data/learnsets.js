// Learnsets. A species lists only what it adds to the one it evolves or changes from.
import calc from '@smogon/calc';
import {Dex} from '@pkmn/dex';

import {championsMovePool} from './champions.js';
import {GENERATIONS, compare} from './generations.js';
import {movesOf} from './moves.js';
import {dexSpecies} from './species.js';

/** @typedef {import('./generations.js').Generation} Generation */
/** @typedef {Map<string, string>} Learnset For each move, the letters of its generations. */

/**
 * Returns the species whose moves this one also has, or an empty string.
 * @param {string} name
 */
async function forerunner(name) {
  if (name.startsWith('Aegislash-')) {
    return name === 'Aegislash-Blade' ? 'Doublade' : 'Aegislash-Blade';
  }
  const species = Dex.species.get(name);
  const hasOwn = Boolean((await Dex.learnsets.get(name)).learnset);
  const forme = species.changesFrom ?? (hasOwn || !species.forme ? '' : species.baseSpecies);
  return forme || species.prevo || '';
}

/**
 * Returns, by move id, the ways in which a species and its forerunners learn it.
 * @param {string} name
 * @returns {Promise<Record<string, string[]>>}
 */
async function sourcesOf(name) {
  const earlier = await forerunner(name);
  const sources = earlier ? await sourcesOf(earlier) : {};
  const own = await Dex.learnsets.get(name.startsWith('Aegislash') ? 'Aegislash' : name);
  for (const [move, ways] of Object.entries(own.learnset ?? {})) {
    sources[move] = [...(sources[move] ?? []), ...ways];
  }
  return sources;
}

/**
 * Returns the earliest generation whose moves a species can bring into this one. Nothing crosses
 * from gen 2 to gen 3, and gen 9 resets the moves of the species that it has.
 * @param {Generation} generation
 * @param {string} name
 */
function earliestSource(generation, name) {
  if (generation.name === 9 && !dexSpecies(generation, name).isNonstandard) {
    return 9;
  }
  return generation.dex.gen <= 2 ? 1 : 3;
}

const MOVES = new Map(GENERATIONS.map(generation => [generation, movesOf(generation)]));

/**
 * @param {string} name
 * @returns {Promise<Learnset>}
 */
async function learnsetOf(name) {
  const sources = await sourcesOf(name);
  /** @type {Learnset} */
  const learnset = new Map();
  for (const generation of GENERATIONS.filter(each => each.library.species.get(calc.toID(name)))) {
    const earliest = earliestSource(generation, name);
    const counts = (/** @type {string} */ way) =>
      Number(way[0]) >= earliest && Number(way[0]) <= generation.dex.gen;
    const pool = generation.name === 'champions' ? championsMovePool(name) : undefined;
    for (const move of MOVES.get(generation) ?? []) {
      const id = move.id.startsWith('hiddenpower') ? 'hiddenpower' : move.id;
      const sketched = sources.sketch && !move.isZ && !move.isMax &&
        !generation.dex.moves.get(id).flags.nosketch;
      const isListed = generation.library.moves.get(move.id) &&
        (sketched || sources[id]?.some(counts));
      if (pool ? pool.has(id) : isListed) {
        learnset.set(move.name, (learnset.get(move.name) ?? '') + generation.letter);
      }
    }
  }
  return learnset;
}

/**
 * @param {string} name
 * @param {string} earlier
 * @param {Map<string, Learnset>} learnsets
 */
function learnsetRecord(name, earlier, learnsets) {
  const own = learnsets.get(name) ?? new Map();
  const letters = GENERATIONS.filter(each => each.library.species.get(calc.toID(name)))
    .map(generation => generation.letter);
  const offered = [...(learnsets.get(earlier) ?? [])];
  const inherits = offered.length > 0 && offered.every(([move, gens]) =>
    letters.every(letter => !gens.includes(letter) || own.get(move)?.includes(letter)));
  const inherited = new Map(inherits ? offered : []);
  /** @type {Record<string, string[]>} */
  const moves = {};
  for (const [move, gens] of [...own].sort(([a], [b]) => compare(a, b))) {
    if ([...gens].some(letter => !inherited.get(move)?.includes(letter))) {
      (moves[gens] ??= []).push(move);
    }
  }
  return {species: name, inherits: inherits ? earlier : undefined, moves};
}

export async function learnsetRecords() {
  const names = new Set(
    GENERATIONS.flatMap(each => [...each.library.species].map(({name}) => name)),
  );
  const sorted = [...names].sort((a, b) => compare(calc.toID(a), calc.toID(b)));
  /** @type {Map<string, Learnset>} */
  const learnsets = new Map();
  for (const name of sorted) {
    learnsets.set(name, await learnsetOf(name));
  }
  return Promise.all(
    sorted.map(async name => learnsetRecord(name, await forerunner(name), learnsets)),
  );
}
