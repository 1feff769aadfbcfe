// Species and their formes.
import calc from '@smogon/calc';

import {mergeGenerations, unlessEmpty} from './generations.js';

/**
 * Returns the dex's entry for a species of the library, which has three Aegislash of its own.
 * @param {import('./generations.js').Generation} generation
 * @param {string} name
 */
export function dexSpecies({dex}, name) {
  return dex.species.get(name.startsWith('Aegislash') ? 'Aegislash' : name);
}

export function speciesRecords() {
  return mergeGenerations(generation => [...generation.library.species].map(species => {
    const {library} = generation;
    const entry = dexSpecies(generation, species.name);
    const abilities = new Set([species.abilities?.[0] ?? '', ...Object.values(entry.abilities)]);
    const requiredItem = entry.requiredItem ?? entry.requiredItems?.[0] ?? '';
    return {
      name: species.name,
      number: entry.num,
      types: species.types,
      baseStats: species.baseStats,
      weightkg: species.weightkg,
      gender: library.num === 1 ? undefined : species.gender,
      abilities: unlessEmpty([...abilities].filter(name => library.abilities.get(calc.toID(name)))),
      baseSpecies: species.baseSpecies,
      requiredItem: library.items.get(calc.toID(requiredItem))?.name,
      gigantamaxMove: library.num === 8 ? species.canGigantamax : undefined,
      canEvolve: species.nfe || undefined,
      nonstandard: (library.num > 0 && Boolean(entry.isNonstandard)) || undefined,
    };
  }));
}
