// Searchable pickers for the names that the reference routes list. Each letter goes to the state as
// it is typed, but half a name is no mistake yet: the calculation waits until it is a whole name,
// can become none, or is left.
import {Combobox} from './combobox.js';
import {field, plainInput, showDefault} from './controls.js';
import {button, fill, span} from './dom.js';
import {onTyping, rewrite, selectOnEntry} from './gestures.js';
import {folded} from './values.js';

/**
 * @typedef {(text: string) => Promise<import('./combobox.js').Option[]>} Search
 * @typedef {(name: string | undefined, manner: Manner) => void} Choose
 */

/**
 * An empty box shows "None", so people type that too.
 * @param {string} text
 */
function nameIn(text) {
  return /^\s*(none)?\s*$/i.test(text) ? undefined : text.trim();
}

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
    const name = nameIn(input.value);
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
  cursor.watch((name) => {
    if (name !== nameIn(input.value)) {
      rewrite(input, name ?? '');
    }
  });
  showDefault(cursor, input, options.placeholder);
  selectOnEntry(input);
  return field(cursor, label, combobox.element, options);
}

/**
 * A box whose list offers things to load. Looking through the list changes nothing, which a select
 * could not promise: there, an arrow key is a choice.
 * @param {string} id
 * @param {string} label
 * @param {() => Promise<{label: string, detail?: Child, take: () => void}[]>} list
 */
export function chooser(id, label, list) {
  const input = plainInput(id, {'aria-label': label, placeholder: `${label}…`, class: 'chooser'});
  /** @type {Awaited<ReturnType<list>>} */
  let offers = [];
  return new Combobox(input, label, {
    async search(text) {
      offers = await list();
      return offers.map((offer, index) => ({...offer, value: String(index)}))
        .filter((offer) => folded(offer.label).includes(folded(text)));
    },
    pick: (index) => offers[Number(index)].take(),
    closed() {
      input.value = '';
    },
  }).element;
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
