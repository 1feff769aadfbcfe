// What each generation has. A form offers only that, and a request holds only that.
import {broughtBack, putAside, withEachObject} from '../aside.js';
import {row, selectField} from '../controls.js';
import {isBranch, withValue} from '../values.js';
import {EDITIONS} from './editions.js';
import {allFormats, formatOf} from './formats.js';

/** A link may name any other generation. Its keys all go to the server, which judges them. */
const KNOWN = new Set(Object.values(EDITIONS).flat());

/**
 * Returns the generation of the state that a cursor is in.
 * @param {Cursor} cursor
 * @returns {string}
 */
export function genOf(cursor) {
  return String(cursor.store.value.gen ?? formatOf(cursor)?.gen ?? 9);
}

/**
 * @param {string} gen
 * @param {string} name A key, or a key and a value, such as "weather/Hail".
 * @returns {boolean}
 */
export function has(gen, name) {
  // Every generation takes these three keys, but in some there is nothing to choose.
  if (name === 'level') {
    return gen !== 'champions';
  }
  if (name === 'activate') {
    return has(gen, 'ability');
  }
  if (name === 'gameType') {
    return has(gen, 'gameType/Doubles');
  }
  return !KNOWN.has(gen) || !Object.hasOwn(EDITIONS, name) || EDITIONS[name].includes(gen);
}

/**
 * Returns a request, or a part of one, without the keys that a generation lacks.
 * @param {string} gen
 * @param {Typed} value
 * @returns {Typed}
 */
export function within(gen, value) {
  if (Array.isArray(value)) {
    return value.map((item) => within(gen, item));
  }
  if (!isBranch(value)) {
    return value;
  }
  const kept = Object.entries(value).filter(([key]) => has(gen, key));
  return Object.fromEntries(kept.map(([key, child]) => [key, within(gen, child)]));
}

/**
 * Hides the controls of the keys that the state's generation lacks, and returns the form. Their
 * values stay, for when the generation comes back.
 * @param {Cursor} state
 * @param {HTMLElement} form
 */
export function hideAbsent(state, form) {
  for (const field of form.querySelectorAll('[data-pointer]')) {
    const keys = field.getAttribute('data-pointer')?.split('/') ?? [];
    field.toggleAttribute('hidden', !keys.every((key) => has(genOf(state), key)));
  }
  return form;
}

/**
 * The scale of a generation's EVs, their name, their default, and the most in a stat and in all.
 * @param {string} gen
 */
export function training(gen) {
  if (gen === 'champions') {
    return {scale: 'points', name: 'Points', usual: 0, most: 32, total: 66, step: 1};
  }
  return Number(gen) < 3
    ? {scale: 'experience', name: 'EVs', usual: 252, most: 252, total: Infinity, step: 4}
    : {scale: 'effort', name: 'EVs', usual: 0, most: 252, total: 510, step: 4};
}

/**
 * Returns an object with some keys put aside under one label, and another label's brought back.
 * @param {Typed} object
 * @param {string[]} labels
 * @param {string[]} keys
 */
function exchanged(object, [from, to], ...keys) {
  return broughtBack(putAside(object, from, ...keys), to);
}

/**
 * Returns a state in another generation. A spread, the DVs, a Special stage and a format mean
 * nothing outside their own generations, so each is kept for those.
 * @param {Typed} state
 * @param {string[]} gens The old one and the new.
 */
function moved(state, gens) {
  const scales = gens.map((gen) => training(gen).scale);
  const genes = gens.map((gen) => (has(gen, 'spc') ? 'dvs' : 'ivs'));
  const specials = gens.map((gen) => (gen === '1' ? 'joined' : 'split'));
  const rescaled = withEachObject(state, (object) => {
    const set = exchanged(exchanged(object, scales, 'evs'), genes, 'ivs');
    const boosts = set?.boosts && exchanged(set.boosts, specials, 'spa', 'spd', 'spc');
    return withValue(set, ['boosts'], boosts) ?? {};
  });
  return withValue(exchanged(rescaled, gens, 'format'), ['aside', 'isNewEra'], true);
}

/**
 * @param {Cursor} state
 * @param {number} first The earliest on offer.
 */
function generationField(state, first) {
  const titles = ['Red & Blue', 'Gold & Silver', 'Ruby & Sapphire', 'Diamond & Pearl',
    'Black & White', 'X & Y', 'Sun & Moon', 'Sword & Shield', 'Scarlet & Violet'];
  /** @type {import('../controls.js').Choice[]} */
  const numbered = titles.map((title, index) => [index + 1, `${index + 1} · ${title}`]);
  const choices = numbered.slice(first - 1).reverse().toSpliced(1, 0, ['champions', 'Champions']);
  return selectField(state.at('gen'), 'Generation', choices, {
    choose: (gen) => state.update(
      (former) => ({...moved(former, [genOf(state), String(gen)]), gen}), {reshape: true}),
  });
}

/**
 * The generation, and its formats if it has any.
 * @param {Cursor} state
 * @param {{first?: number, none?: string}} options `none` says what no format means.
 */
export function editionRow(state, {first = 1, none = 'None'} = {}) {
  /** @type {import('../controls.js').Choice[]} */
  const formats = allFormats().filter(({gen}) => String(gen) === genOf(state))
    .map(({id, name}) => [id, name.replace(/^\[.*?] /, '')]);
  const hasChoice = formats.length > 0 || state.at('format').get();
  const made = row(generationField(state, first), hasChoice &&
    selectField(state.at('format'), 'Format', [[undefined, none], ...formats], {reshape: true}));
  made.classList.add('edition');
  return made;
}
