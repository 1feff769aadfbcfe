// Searchable pickers for the names that the reference routes list.
import {Combobox} from './combobox.js';
import {field, plainInput} from './controls.js';
import {button, fill, span} from './dom.js';

/** @typedef {(text: string) => Promise<import('./combobox.js').Option[]>} Search */

/**
 * Half a name is no mistake yet, so text counts only once it is a whole name, can become none, or
 * is left.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Search} search
 * @param {import('./controls.js').Options & {choose?: (name?: string) => void}} options
 */
export function picker(cursor, label, search, options = {}) {
  const {choose = (name) => cursor.set(name)} = options;
  const input = plainInput(cursor.id, {placeholder: options.placeholder});
  const commit = () => {
    const name = input.value.trim() || undefined;
    if (name !== cursor.get()) {
      choose(name);
    }
  };
  const combobox = new Combobox(input, label, {
    search,
    pick(name) {
      input.value = name;
      commit();
    },
    found(text, [first]) {
      const name = text.trim().toLowerCase();
      if (!first || name === '' || first.value.toLowerCase() === name) {
        commit();
      }
    },
  });
  cursor.watch((name = '') => {
    if (name !== input.value.trim()) {
      input.value = name;
    }
  });
  input.addEventListener('change', commit);
  input.addEventListener('focus', () => input.select());
  return field(cursor, label, combobox.element, options);
}

/**
 * Picks several names, which show as chips.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Search} search
 * @param {string} placeholder
 */
export function listPicker(cursor, label, search, placeholder) {
  const input = plainInput(cursor.id, {});
  const chosen = span('chosen');
  const others = (/** @type {string} */ name) =>
    (cursor.get() ?? []).filter((/** @type {string} */ other) => other !== name);
  const store = (/** @type {string[]} */ names) => cursor.set(names.length ? names : undefined);
  const combobox = new Combobox(input, label, {
    search,
    pick(name) {
      input.value = '';
      store([...others(name), name]);
    },
  });
  // Text that was never picked would look as if it counted.
  input.addEventListener('blur', () => {
    input.value = '';
  });
  cursor.watch((/** @type {string[]} */ names = []) => {
    input.placeholder = names.length > 0 ? 'Add another' : placeholder;
    fill(chosen, names.map((name) => button(`${name} ×`, () => {
      input.focus();
      store(others(name));
    }, {class: 'token', 'aria-label': `Remove ${name}`})));
  });
  return field(cursor, label, [combobox.element, chosen], {size: 'large'});
}
