// After a change of generation, the names that it lacks give way to ones that it has. They come
// back with a generation that has them.
import {batch} from '../api.js';
import {genOf, within} from './generations.js';
import {plainMoves} from './usual.js';
import {merged, only, without, withValue} from '../values.js';

const NAMES = ['species', 'ability', 'item', 'moves'];

/** Every generation has these species, and this move. */
const STAND_IN = 'Snorlax';
const ATTACKING_STAND_IN = 'Gyarados';
const ANY_MOVE = 'Surf';

/**
 * Returns the paths of a set's names that the newest generation has and this one lacks. A name that
 * neither has is a slip, for the user to mend.
 * @param {string} gen
 * @param {Typed} names
 * @param {AbortSignal} signal
 */
async function lacking(gen, names, signal) {
  const moves = names.moves?.map((/** @type {Typed} */ move) => move.name ?? ANY_MOVE);
  const results = await batch([gen, '9'].map((era) =>
    ({route: '/v1/pokemon/stats', request: {gen: era, pokemon: within(gen, {...names, moves})}})),
  signal);
  const [here, anywhere] = results.map(({faults}) =>
    faults.filter(({code}) => code === 'unknownName').map(({pointer}) => pointer));
  return here.filter((pointer) => !anywhere.includes(pointer))
    .map((pointer) => pointer.split('/').slice(2));
}

/**
 * @param {Cursor} cursor
 * @param {Typed} names
 * @param {string[][]} lacks
 * @param {AbortSignal} signal
 */
async function replacing(cursor, names, lacks, signal) {
  const isLacking = (/** @type {string[]} */ ...path) =>
    lacks.some((each) => path.every((key, index) => each[index] === key));
  const isStranger = isLacking('species');
  const standIn = cursor.path[0] === 'attacker' ? ATTACKING_STAND_IN : STAND_IN;
  const species = isStranger ? standIn : names.species;
  const offered = names.moves ? await plainMoves(cursor, species, signal) : [];
  const spare = offered.filter(({name}) =>
    !names.moves.some((/** @type {Typed} */ move) => move.name === name));
  return {
    species,
    ability: isStranger || isLacking('ability') ? undefined : names.ability,
    item: isLacking('item') ? undefined : names.item,
    moves: names.moves?.map((/** @type {Typed} */ move, /** @type {number} */ slot) =>
      (isLacking('moves', String(slot)) ? spare.shift() ?? {} : move)),
  };
}

/**
 * Makes a set sound for the state's generation, and returns the names that had to go.
 * @param {Cursor} cursor
 * @param {AbortSignal} signal
 * @returns {Promise<string[]>}
 */
export async function suitEra(cursor, signal) {
  const present = only(cursor.get(), ...NAMES);
  const {was, now} = cursor.at('aside', 'displaced').get() ?? {};
  const names = was && now.species === present.species ? merged(now, present, was) : present;
  const lacks = await lacking(genOf(cursor), names, signal);
  const sound = lacks.length > 0 ? await replacing(cursor, names, lacks, signal) : names;
  signal.throwIfAborted();
  const set = {...without(cursor.get(), ...NAMES), ...sound};
  const displaced = lacks.length > 0 ? {was: names, now: sound} : undefined;
  cursor.amend(withValue(set, ['aside', 'displaced'], displaced));
  return lacks.map(([key, slot]) => (key === 'moves' ? names.moves[slot].name : names[key]));
}
