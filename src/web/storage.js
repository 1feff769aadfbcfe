// Keeps stores for as long as the browser's tab lives: over a reload, and a visit to another page.
// What the user asks to keep lasts longer, in local storage.
import {root} from './api.js';
import {Store} from './store.js';
import {begun, shortened} from './timeline.js';

/** A browser allows about five million characters, for all the stores together. */
const MOST_CHARACTERS = 200_000;

/** @typedef {'sessionStorage' | 'localStorage'} Place */

/** @type {Map<string, Store>} */
const stores = new Map();

/**
 * Returns what was kept under a name, if anything.
 * @param {string} name
 * @param {Place} place
 * @returns {Typed}
 */
export function recall(name, place = 'sessionStorage') {
  try {
    return JSON.parse(window[place].getItem(root.pathname + name) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Typed} value
 * @param {Place} place
 */
export function keep(name, value, place = 'sessionStorage') {
  try {
    // If a store's new value does not fit, the old one must not pass for it.
    sessionStorage.removeItem(root.pathname + name);
    window[place].setItem(root.pathname + name, JSON.stringify(value));
  } catch {
    // Where storage is full or forbidden, the address still holds the open panel.
  }
}

/**
 * Returns the store of a name, as it was last left.
 * @param {string} name
 * @param {object} first Its value if it is new.
 */
export function storeNamed(name, first) {
  const known = stores.get(name);
  if (known) {
    return known;
  }
  const store = new Store(recall(name) ?? begun(first));
  store.listeners.add(() => keep(name, shortened(store.timeline, MOST_CHARACTERS)));
  stores.set(name, store);
  return store;
}

// Back may wake a page that slept while a later copy of it changed what is kept.
addEventListener('pageshow', ({persisted}) => {
  if (persisted) {
    location.reload();
  }
});
