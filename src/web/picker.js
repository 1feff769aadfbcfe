// Searchable pickers for the names that the reference routes list. Each letter goes to the state as
// it is typed, but half a name is no mistake yet: the calculation waits until it is a whole name,
// can become none, or is left.
import {Combobox} from './combobox.js';
import {field, plainInput, showDefault} from './controls.js';
import {button, fill, span} from './dom.js';
import {onTyping, selectOnEntry} from './gestures.js';

/**
 * @typedef {(text: string) => Promise<import('./combobox.js').Option[]>} Search
 * @typedef {(name: string | undefined, manner: Manner) => void} Choose
 */

/**
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Search} search
 * @param {import('./controls.js').Options & {choose?: Choose}} options `choose` stores a name.
 */
export function picker(cursor, label, search, options = {}) {
  const {choose = (name, manner) => cursor.set(name, manner)} = options;
  const {store} = cursor;
  const input = plainInput(cursor.id, {});
  onTyping(input, (continues) => {
    const name = input.value.trim() || undefined;
    choose(name, {continues, unfinished: name !== undefined});
  });
  const combobox = new Combobox(input, label, {
    search,
    pick: (name) => choose(name, {continues: store.isUnfinished}),
    found(text, [first]) {
      if (!first || first.value.toLowerCase() === text.trim().toLowerCase()) {
        store.finish();
      }
    },
    closed: () => store.finish(),
  });
  cursor.watch((name = '') => {
    if (name !== input.value.trim()) {
      input.value = name;
    }
  });
  showDefault(cursor, input, options.placeholder);
  selectOnEntry(input);
  return field(cursor, label, combobox.element, options);
}

/**
 * Picks several names, which show as chips. What is in the box is the last of them.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Search} search
 * @param {string} placeholder
 */
export function listPicker(cursor, label, search, placeholder) {
  const input = plainInput(cursor.id, {});
  const chosen = span('chosen');
  let isLastInBox = false;
  /** @returns {string[]} */
  const chips = () => (cursor.get() ?? []).slice(0, isLastInBox ? -1 : undefined);
  const store = (/** @type {string[]} */ names, /** @type {Manner} */ manner = {}) =>
    cursor.set(names.length > 0 ? names : undefined, manner);
  const show = () => {
    input.placeholder = chips().length > 0 ? 'Add another' : placeholder;
    fill(chosen, chips().map((name, index) => button(`${name} ×`, () => {
      input.focus();
      cursor.update((names) => (names.length > 1 ? names.toSpliced(index, 1) : undefined),
        {notice: `Removed ${name}.`});
    }, {class: 'token', 'aria-label': `Remove ${name}`})));
  };
  const emptyBox = () => {
    if (isLastInBox) {
      isLastInBox = false;
      input.value = '';
      show();
      cursor.store.finish();
    }
  };
  onTyping(input, (continues) => {
    const others = chips();
    const name = input.value.trim();
    isLastInBox = name !== '';
    store(isLastInBox ? [...others, name] : others, {continues, unfinished: isLastInBox});
  });
  const combobox = new Combobox(input, label, {
    search,
    pick: (name) =>
      store([...chips().filter((other) => other !== name), name], {continues: isLastInBox}),
    closed: emptyBox,
  });
  cursor.watch(show);
  return field(cursor, label, [combobox.element, chosen], {size: 'large'});
}
