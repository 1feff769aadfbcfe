// The classes and the stored builds of both editions, which the forms of characters are built from.
import {batch, Refusal} from '../api.js';

/**
 * @typedef {Reply<'/v1/dnd/classes/{name}'>} CharacterClass
 * @typedef {Reply<'/v1/dnd/builds'>['items'][number]} Build
 * @typedef {Omit<Reply<'/v1/dnd/classes'>, 'items' | 'total'>} Offers
 * @typedef {Offers & {classes: CharacterClass[], builds: Build[], flags: string[]}} Edition `flags`
 *   are those of all classes' features, in either edition.
 * @typedef {Record<string, Edition | undefined>} Editions
 */

/** @type {Edition} */
const NOTHING = {classes: [], builds: [], flags: [], fightingStyles: [], feats: [], species: [],
  cantrips: [], concentration: []};

/** The service lists each mastery as a weapon's property, and none as a class's feature. */
const MASTERS = ['Barbarian', 'Fighter', 'Paladin', 'Ranger', 'Rogue'];
/** @type {Schemas['DndFeature']} */
const MASTERY = {name: 'Weapon Mastery', level: 1, flag: 'mastery', onByDefault: true,
  modelled: true, description: "the weapon's Cleave, Graze, Nick, Topple or Vex acts"};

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
  const [{items, ...offers}, {items: builds}] =
    await readAll([`classes?rules=${rules}`, `builds?rules=${rules}&limit=2000`]);
  const classes = await readAll(items.map((/** @type {{name: string}} */ {name}) =>
    `classes/${encodeURIComponent(name)}?rules=${rules}`));
  return {...offers, classes, builds};
}

/** @returns {Promise<Editions>} */
export async function loadEditions() {
  const [old, revised] = await Promise.all(['2014', '2024'].map(loadEdition));
  for (const {features} of revised.classes.filter(({name}) => MASTERS.includes(name))) {
    features.push(MASTERY);
  }
  const features = [...old.classes, ...revised.classes].flatMap((each) => each.features);
  const flags = [...new Set(features.flatMap(({flag}) => flag ?? []))];
  return {2014: {...old, flags}, 2024: {...revised, flags}};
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
  return editions[rulesOf(cursor)] ?? NOTHING;
}
