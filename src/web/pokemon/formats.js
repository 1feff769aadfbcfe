// The formats that the service has usage for. One gives the usual level, game type and sets.
import {get} from '../api.js';

/** @typedef {Reply<'/v1/pokemon/formats'>['items'][number]} Format */

/** @type {Format[]} */
let formats = [];

/** Every Pokémon panel loads this before it builds its form. */
export async function loadFormats() {
  ({items: formats} = await get('/v1/pokemon/formats', {limit: 2000}));
  return {};
}

export function allFormats() {
  return formats;
}

/**
 * Returns the format of the state that a cursor is in, if it has one.
 * @param {Cursor} cursor
 */
export function formatOf(cursor) {
  return formats.find(({id}) => id === cursor.store.value.format);
}

/**
 * Returns the level of a Pokémon that is given none.
 * @param {Cursor} cursor
 */
export function usualLevel(cursor) {
  return formatOf(cursor)?.level ?? 100;
}
