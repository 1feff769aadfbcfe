// Searches of the Pokémon reference routes, for the pickers.
import {get} from '../api.js';
import {genOf} from './generations.js';
import {STATS, typeBadge} from './views.js';

/** @typedef {import('../picker.js').Search} Search */

const limit = 40;

/**
 * Joins what is usual to whatever else matches, with a whole match of the text first.
 * @template {{name: string}} Item
 * @param {string} text
 * @param {{items: Item[]}[]} pages
 */
function usualFirst(text, pages) {
  const items = new Map(pages.flatMap((page) => page.items).map((item) => [item.name, item]));
  const isWhole = (/** @type {Item} */ item) =>
    Number(item.name.toLowerCase() === text.trim().toLowerCase());
  return [...items.values()].sort((one, other) => isWhole(other) - isWhole(one));
}

/**
 * The generation's own species come first.
 * @param {Cursor} set
 * @returns {Search}
 */
export function speciesSearch(set) {
  return async (q) => {
    const pages = await Promise.all([false, true].map((nonstandard) =>
      get('/v1/pokemon/species', {gen: genOf(set), q, limit, nonstandard})));
    return usualFirst(q, pages).map(({name, types}) =>
      ({value: name, detail: types.map(typeBadge)}));
  };
}

/**
 * The moves that the set's species can learn come first.
 * @param {Cursor} set
 * @returns {Search}
 */
export function moveSearch(set) {
  return async (q) => {
    const keys = {gen: genOf(set), q};
    const species = set.at('species').get();
    const pages = await Promise.all([
      get('/v1/pokemon/moves', {...keys, species, limit: 200}).catch(() => ({items: []})),
      get('/v1/pokemon/moves', {...keys, limit}),
    ]);
    return usualFirst(q, pages).map(({name, type, basePower}) =>
      ({value: name, detail: [basePower > 0 && `${basePower} `, typeBadge(type)]}));
  };
}

/**
 * The species' own abilities come first.
 * @param {Cursor} set
 * @returns {Search}
 */
export function abilitySearch(set) {
  return async (q) => {
    const gen = genOf(set);
    const [{abilities}, page] = await Promise.all([
      get('/v1/pokemon/species/{name}', {gen, name: set.at('species').get()})
        .catch(() => ({abilities: undefined})),
      get('/v1/pokemon/abilities', {gen, q, limit}),
    ]);
    const own = (abilities ?? []).filter((name) => name.toLowerCase().includes(q.toLowerCase()));
    const names = usualFirst(q, [{items: own.map((name) => ({name}))}, page]);
    return names.map(({name}) => ({value: name, detail: own.includes(name) && 'its own'}));
  };
}

/**
 * @param {Cursor} set
 * @returns {Search}
 */
export function itemSearch(set) {
  return async (q) => {
    const {items} = await get('/v1/pokemon/items', {gen: genOf(set), q, limit});
    return items.map(({name}) => ({value: name}));
  };
}

/**
 * @param {Cursor} set
 * @returns {Search}
 */
export function natureSearch(set) {
  return async (q) => {
    const {items} = await get('/v1/pokemon/natures', {gen: genOf(set), q});
    return items.map(({name, plus, minus}) =>
      ({value: name, detail: plus && minus ? `+${STATS[plus]} −${STATS[minus]}` : 'neutral'}));
  };
}
