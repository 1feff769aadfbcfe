// What each generation has. A form offers only that, and a request holds only that.
import {broughtBack, putAside, withEachObject} from '../aside.js';
import {selectField} from '../controls.js';
import {isBranch} from '../values.js';
import {EDITIONS} from './editions.js';

/** A link may name any other generation. Its keys all go to the server, which judges them. */
const KNOWN = new Set(Object.values(EDITIONS).flat());

/**
 * Returns the generation of the state that a cursor is in.
 * @param {Cursor} cursor
 * @returns {string}
 */
export function genOf(cursor) {
  return String(cursor.store.value.gen ?? 9);
}

/**
 * @param {string} gen
 * @param {string} name A key, or a key and a value, such as "weather/Hail".
 * @returns {boolean}
 */
export function has(gen, name) {
  // Every generation takes these two keys, but some take only one value, so there is no choice.
  if (name === 'level') {
    return gen !== 'champions';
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
 * The scale of a generation's EVs, their name, their default and the most that one stat can use.
 * @param {string} gen
 */
export function training(gen) {
  if (gen === 'champions') {
    return {scale: 'points', name: 'Points', usual: 0, most: 32, step: 1};
  }
  return Number(gen) < 3
    ? {scale: 'experience', name: 'EVs', usual: 252, most: 252, step: 4}
    : {scale: 'effort', name: 'EVs', usual: 0, most: 252, step: 4};
}

/**
 * A spread means nothing on another scale, so each set keeps one for each.
 * @param {Typed} state
 * @param {string} from
 * @param {string} to
 */
function rescaled(state, from, to) {
  return withEachObject(state, (object) =>
    broughtBack(putAside(object, training(from).scale, 'evs'), training(to).scale) ?? {});
}

/**
 * @param {Cursor} state
 * @param {{first?: number, unlabelled?: boolean}} options `first` is the earliest on offer.
 */
export function generationField(state, {first = 1, unlabelled} = {}) {
  const titles = ['Red & Blue', 'Gold & Silver', 'Ruby & Sapphire', 'Diamond & Pearl',
    'Black & White', 'X & Y', 'Sun & Moon', 'Sword & Shield', 'Scarlet & Violet'];
  /** @type {import('../controls.js').Choice[]} */
  const numbered = titles.map((title, index) => [index + 1, `${index + 1} · ${title}`]);
  const choices = numbered.slice(first - 1).reverse().toSpliced(1, 0, ['champions', 'Champions']);
  return selectField(state.at('gen'), 'Generation', choices, {
    unlabelled,
    choose: (gen) => state.update(
      (former) => ({...rescaled(former, genOf(state), String(gen)), gen}), {reshape: true}),
  });
}
