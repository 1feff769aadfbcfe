// Keeps stores for as long as the browser's tab lives: over a reload, and a visit to another page.
import {root} from './api.js';
import {Store} from './store.js';
import {begun, shortened} from './timeline.js';

/** A browser allows about five million characters, for all the stores together. */
const MOST_CHARACTERS = 200_000;

/** @type {Map<string, Store>} */
const stores = new Map();

/**
 * Returns what was kept under a name, if anything.
 * @param {string} name
 * @returns {Typed}
 */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(root.pathname + name) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Typed} value
 */
export function keep(name, value) {
  try {
    // If the new value does not fit, the old one must not pass for it.
    sessionStorage.removeItem(root.pathname + name);
    sessionStorage.setItem(root.pathname + name, JSON.stringify(value));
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
