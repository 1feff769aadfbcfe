// The classes and the stored builds of both editions, which the forms of characters are built from.
import {batch, Refusal} from '../api.js';

/**
 * @typedef {Reply<'/v1/dnd/classes/{name}'>} CharacterClass
 * @typedef {Reply<'/v1/dnd/builds'>['items'][number]} Build
 * @typedef {{classes: CharacterClass[], builds: Build[]}} Edition
 * @typedef {Record<string, Edition | undefined>} Editions
 */

/**
 * @param {string[]} routes
 * @returns {Promise<Typed[]>}
 */
async function readAll(routes) {
  const results = await batch(routes.map((route) => ({route: `/v1/dnd/${route}`})));
  const faults = results.flatMap((result) => result.faults);
  if (faults.length > 0) {
    throw new Refusal(faults);
  }
  return results.map(({reply}) => reply);
}

/**
 * @param {string} rules
 * @returns {Promise<Edition>}
 */
async function loadEdition(rules) {
  const [{items}, {items: builds}] =
    await readAll([`classes?rules=${rules}`, `builds?rules=${rules}&limit=2000`]);
  const classes = await readAll(items.map((/** @type {{name: string}} */ {name}) =>
    `classes/${encodeURIComponent(name)}?rules=${rules}`));
  return {classes, builds};
}

/** @returns {Promise<Editions>} */
export async function loadEditions() {
  return Object.fromEntries(await Promise.all(['2014', '2024'].map(async (rules) =>
    [rules, await loadEdition(rules)])));
}

/**
 * Returns the rules of the state that a cursor is in.
 * @param {Cursor} cursor
 */
export function rulesOf(cursor) {
  return String(cursor.store.value.rules ?? 2014);
}

/**
 * Returns the edition of the state that a cursor is in. Unknown rules have nothing.
 * @param {Editions} editions
 * @param {Cursor} cursor
 * @returns {Edition}
 */
export function editionOf(editions, cursor) {
  return editions[rulesOf(cursor)] ?? {classes: [], builds: []};
}
