// Searches of the Pokémon reference routes, for the pickers.
import {batch, get} from '../api.js';
import {restOf} from '../combobox.js';
import {genOf} from './generations.js';
import {lookUp} from './usual.js';
import {STATS, typeBadge} from './views.js';

/** @typedef {import('../picker.js').Search} Search */

const limit = '40';

/**
 * Lists the record that the service takes a text for, such as Choice Band for `cb`, and then
 * the matches of some searches, of which the last is the widest.
 * @param {Cursor} set
 * @param {string} kind
 * @param {string} text
 * @param {Record<string, string>[]} searches
 * @returns {Promise<{records: Typed[], rest: import('../combobox.js').Option[]}>}
 */
async function find(set, kind, text, ...searches) {
  const [named, ...pages] = await batch([
    lookUp(set, `${kind}/${encodeURIComponent(text.trim() || '?')}`),
    ...searches.map((keys) => lookUp(set, kind, {q: text, limit, ...keys})),
  ]).then((results) => results.map(({reply}) => /** @type {Typed} */ (reply)));
  const all = [...named ? [named] : [], ...pages.flatMap((page) => page?.items ?? [])];
  const records = [...new Map(all.map((record) => [record.name, record])).values()];
  return {records, rest: restOf({total: pages.at(-1)?.total ?? 0, items: records})};
}

/**
 * The generation's own species come first.
 * @param {Cursor} set
 * @returns {Search}
 */
export function speciesSearch(set) {
  return async (text) => {
    const {records, rest} = await find(set, 'species', text, {nonstandard: 'false'}, {});
    return [...records.map(({name, types}) =>
      ({value: name, detail: types.map(typeBadge)})), ...rest];
  };
}

/**
 * The moves that the set's species can learn come first.
 * @param {Cursor} set
 * @returns {Search}
 */
export function moveSearch(set) {
  return async (text) => {
    const learnt = {species: set.at('species').get(), limit: '200'};
    const {records, rest} = await find(set, 'moves', text, learnt, {});
    return [...records.map(({name, type, basePower}) =>
      ({value: name, detail: [basePower > 0 && `${basePower} `, typeBadge(type)]})), ...rest];
  };
}

/**
 * The species' own abilities come first, unless the text is the whole name of another.
 * @param {Cursor} set
 * @returns {Search}
 */
export function abilitySearch(set) {
  return async (text) => {
    const [[{reply: species}], {records, rest}] = await Promise.all([
      batch([lookUp(set, `species/${encodeURIComponent(set.at('species').get())}`)]),
      find(set, 'abilities', text, {}),
    ]);
    const wanted = text.trim().toLowerCase();
    const own = (/** @type {Schemas['PokemonSpecies'] | undefined} */ (species)?.abilities ?? [])
      .filter((name) => name.toLowerCase().includes(wanted));
    const others = records.map(({name}) => name);
    const whole = others.filter((name) => name.toLowerCase() === wanted);
    return [...[...new Set([...whole, ...own, ...others])].map((name) =>
      ({value: name, detail: own.includes(name) && 'its own'})), ...rest];
  };
}

/**
 * @param {Cursor} set
 * @returns {Search}
 */
export function itemSearch(set) {
  return async (text) => {
    const {records, rest} = await find(set, 'items', text, {});
    return [...records.map(({name}) => ({value: name})), ...rest];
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
