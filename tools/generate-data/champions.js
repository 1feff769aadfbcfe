// What Champions takes from its simulator. The library is the newer of the two, so a species or a
// move that the simulator does not allow there stays as gen 9 has it.
import showdown from 'pokemon-showdown';

const dex = showdown.Dex.mod('champions');

/**
 * Returns the simulator's record of a move, or undefined.
 * @param {string} name
 */
export function championsMove(name) {
  const move = dex.moves.get(name);
  return move.exists && !move.isNonstandard ? move : undefined;
}

/**
 * Returns the ids of the moves that a species can have, or undefined.
 * @param {string} name
 * @returns {Set<string> | undefined}
 */
export function championsMovePool(name) {
  const species = dex.species.get(name.startsWith('Aegislash') ? 'Aegislash' : name);
  return species.exists && !species.isNonstandard ? dex.species.getMovePool(species.id) : undefined;
}
