// The controls of a form, each bound to a cursor. An empty control leaves its key out.
import {box, button, span, tag} from './dom.js';
import {onTyping} from './gestures.js';
import {readNumber} from './numbers.js';

/**
 * @typedef {[value: string | number | boolean | undefined, label: string]} Choice
 * @typedef {object} Options
 * @property {string} [placeholder] What applies while the control is empty.
 * @property {'small' | 'large'} [size]
 * @property {boolean} [unlabelled] The label is for screen readers alone.
 * @property {boolean} [reshape] A change has the form built again.
 */

/**
 * Puts a label on a control, and marks the pair as the place for its pointer's errors.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Child} control
 * @param {Options} options
 */
export function field(cursor, label, control, {size, unlabelled} = {}) {
  return tag('div', {class: `field ${size ?? ''}`, 'data-pointer': cursor.pointer},
    tag('label', {for: cursor.id, class: unlabelled && 'unseen'}, label), control);
}

/**
 * @param {string} id
 * @param {import('./dom.js').Attributes} attributes
 */
export function plainInput(id, attributes) {
  const quiet = {autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false'};
  return tag('input', {id, type: 'text', ...quiet, ...attributes});
}

/**
 * Has an empty box show what the last result took in its place, or else a placeholder.
 * @param {Cursor} cursor
 * @param {HTMLInputElement} input
 * @param {string} [placeholder]
 */
export function showDefault(cursor, input, placeholder) {
  cursor.watch(() => {
    input.placeholder = String(cursor.getDefault() ?? placeholder ?? '');
  });
}

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} Input
 * @param {Cursor} cursor
 * @param {Input} input
 * @param {(text: string) => Typed} read
 * @param {(value: Typed) => Typed} write Its inverse.
 */
export function bindText(cursor, input, read = (text) => text || undefined,
  write = (value) => value) {
  cursor.watch((value) => {
    if (read(input.value) !== value) {
      input.value = value === undefined ? '' : write(value);
    }
  });
  onTyping(input, (continues) => cursor.set(read(input.value), {continues}));
  return input;
}

/**
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Options} options
 */
export function textField(cursor, label, options = {}) {
  const input = plainInput(cursor.id, {placeholder: options.placeholder});
  return field(cursor, label, bindText(cursor, input), options);
}

/**
 * @param {Cursor} cursor
 * @param {string} label
 * @param {number} rows
 */
export function pasteField(cursor, label, rows = 13) {
  const area = tag('textarea', {id: cursor.id, rows, spellcheck: 'false'});
  return field(cursor, label, bindText(cursor, area), {size: 'large'});
}

/**
 * @typedef {object} NumberOptions
 * @property {number} [step] Of the arrow keys.
 * @property {boolean} [fractional]
 * @property {boolean} [signed]
 * @property {boolean} [lettered] A phone shows its whole keyboard, as for the k of `80k`.
 * @property {(text: string) => Typed} [read] Reads other forms than a plain number.
 * @property {(value: Typed) => Typed} [write] Its inverse, where the value is on another scale.
 */

/**
 * A text box, since a number box would report a slip of the finger as if it were empty.
 * The arrow keys step it.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Options & NumberOptions} options
 */
export function numberField(cursor, label, options = {}) {
  const {placeholder, step = 1, fractional, signed, lettered, write} = options;
  const {read = (text) => readNumber(text, !fractional)} = options;
  // A phone's number pad has no minus sign.
  const input = plainInput(cursor.id, {inputmode: signed || lettered ? 'text' : 'decimal'});
  showDefault(cursor, input, placeholder);
  input.addEventListener('keydown', (event) => {
    const direction = {ArrowUp: 1, ArrowDown: -1}[event.key];
    const usual = read(input.placeholder);
    const value = cursor.get() ?? (typeof usual === 'number' ? usual : 0);
    if (direction && typeof value === 'number') {
      event.preventDefault();
      cursor.set(Math.max(signed ? -Infinity : 0, value + direction * step),
        {continues: event.repeat});
    }
  });
  bindText(cursor, input, read, write);
  return field(cursor, label, input, {size: 'small', ...options});
}

/**
 * Returns the place of a value among choices; the first stands for an absent key.
 * @param {Choice[]} choices
 * @param {Typed} value
 */
function indexOf(choices, value) {
  const wanted = String(value).toLowerCase();
  const index = choices.findIndex(([choice]) => String(choice).toLowerCase() === wanted);
  return index < 0 && value === undefined ? 0 : index;
}

/**
 * The choice for an absent key also says what the last result took in its place.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Choice[]} offered
 * @param {Options & {choose?: (value: Typed) => void}} options `choose` stores a choice itself.
 */
export function selectField(cursor, label, offered, options = {}) {
  const {choose = (value) => cursor.set(value, options)} = options;
  const select = tag('select', {id: cursor.id});
  let choices = offered;
  cursor.watch((value) => {
    // A link may hold a value that is not on offer, and it must not pass for another.
    choices = indexOf(offered, value) < 0 ? [...offered, [value, String(value)]] : offered;
    const usual = cursor.getDefault();
    const taken = usual && (offered[indexOf(offered, usual)]?.[1] ?? usual);
    select.replaceChildren(...choices.map(([choice, text]) =>
      tag('option', {value: text}, choice === undefined && taken ? `Auto: ${taken}` : text)));
    select.selectedIndex = indexOf(choices, value);
  });
  select.addEventListener('change', () => choose(choices[select.selectedIndex][0]));
  return field(cursor, label, select, options);
}

/**
 * Returns choices that are their own labels, after one for an absent key if `none` names it.
 * @param {string[]} names
 * @param {string} [none]
 * @returns {Choice[]}
 */
export function named(names, none) {
  /** @type {Choice[]} */
  const choices = names.map((name) => [name, name]);
  return none === undefined ? choices : [[undefined, none], ...choices];
}

/**
 * A few choices side by side.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Choice[]} choices
 * @param {Options} options
 */
export function segments(cursor, label, choices, options = {}) {
  const inputs = choices.map(([value], index) => {
    const input = tag('input', {type: 'radio', name: cursor.id, id: `${cursor.id}-${index}`});
    input.addEventListener('change', () => cursor.set(value, options));
    return input;
  });
  cursor.watch((value) => inputs.forEach((input, index) => {
    input.checked = index === indexOf(choices, value);
  }));
  const group = {role: 'radiogroup', 'aria-label': label, 'data-pointer': cursor.pointer};
  return tag('div', {class: 'segments', ...group},
    choices.map(([, text], index) => tag('label', {}, inputs[index], span('', text))));
}

/**
 * @param {Cursor} cursor
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} [hint]
 */
export function chip(cursor, label, input, hint) {
  return tag('label', {class: 'chip', title: hint, 'data-pointer': cursor.pointer},
    input, span('', label));
}

/**
 * @param {Cursor} cursor
 * @param {string} label
 * @param {Options & {usually?: boolean, hint?: string}} options `usually` is an absent key's
 *   meaning, unless the last result took another.
 */
export function toggle(cursor, label, options = {}) {
  const usually = () => cursor.getDefault() ?? options.usually ?? false;
  const input = tag('input', {type: 'checkbox', id: cursor.id});
  cursor.watch((value) => {
    input.checked = Boolean(value ?? usually());
  });
  input.addEventListener('change', () => {
    cursor.set(input.checked === usually() ? undefined : input.checked, options);
  });
  return chip(cursor, label, input, options.hint);
}

/**
 * A toggle for each key of an object.
 * @param {Cursor} cursor
 * @param {Record<string, string>} labels
 */
export function toggles(cursor, labels) {
  return Object.entries(labels).map(([key, label]) => toggle(cursor.at(key), label));
}

/**
 * A toggle for each name that a list may hold.
 * @param {Cursor} cursor
 * @param {string[]} names
 */
export function listToggles(cursor, names) {
  // What a link holds counts even if it is not on offer, so it is shown too.
  return [...new Set([...names, ...cursor.get() ?? []])].map((name, index) => {
    const input = tag('input', {type: 'checkbox', id: `${cursor.id}-${index}`});
    cursor.watch((list) => {
      input.checked = Boolean(list?.includes(name));
    });
    input.addEventListener('change', () => {
      const others = (cursor.get() ?? []).filter((/** @type {Typed} */ item) => item !== name);
      const list = input.checked ? [...others, name] : others;
      cursor.set(list.length > 0 ? list : undefined);
    });
    return chip(cursor, typeof name === 'string' ? name : JSON.stringify(name), input);
  });
}

/**
 * A titled card of controls.
 * @param {string} title
 * @param {Child} tools What stands beside the title.
 * @param {Child[]} children
 */
export function group(title, tools, ...children) {
  return tag('div', {class: 'card stack', role: 'group', 'aria-label': title},
    box('heading', tag('h2', {}, title), tools), children);
}

/**
 * Controls side by side, which wrap. Their errors show beneath them.
 * @param {Child[]} children
 */
export function row(...children) {
  return box('row', children);
}

/**
 * A row of chips under a caption.
 * @param {string} caption
 * @param {Child[]} children
 */
export function chips(caption, ...children) {
  return tag('div', {class: 'row chips', role: 'group', 'aria-label': caption},
    span('caption', caption), children);
}

/**
 * A place in the form that each outcome fills.
 * @param {string} name
 */
export function slot(name) {
  return tag('span', {class: 'slot', 'data-slot': name});
}

/**
 * Hides a part of a form while it does not apply.
 * @param {Cursor} cursor
 * @param {(value: Typed) => boolean} applies
 * @param {HTMLElement} element
 */
export function shownWhile(cursor, applies, element) {
  cursor.watch((value) => {
    element.hidden = !applies(value);
  });
  return element;
}

/**
 * Stands for a key that does not apply just now, so that it is not listed as left over.
 * @param {Cursor} cursor
 */
export function dormant(cursor) {
  return tag('span', {hidden: true, 'data-pointer': cursor.pointer});
}

/**
 * The items of a list, each with a button that removes it, and a button that adds one.
 * @param {Cursor} cursor
 * @param {{noun: string, least?: number, most: number, fresh: Typed}} rules `fresh` is a new item,
 *   or a function that makes one.
 * @param {(item: Cursor, title: string, remove: Child) => Child} build
 */
export function repeated(cursor, {noun, least = 0, most, fresh}, build) {
  const count = (cursor.get() ?? []).length;
  const add = button(`Add ${noun}`,
    () => cursor.update((list) => [...list ?? [], typeof fresh === 'function' ? fresh() : fresh],
      {reshape: true}),
    {id: `${cursor.id}-add`, class: 'add', disabled: count >= most});
  const items = (cursor.get() ?? []).map((/** @type {Typed} */ _, /** @type {number} */ index) => {
    const name = `${noun} ${index + 1}`;
    const remove = count > least && button('×', () => {
      add.disabled = false;
      add.focus({preventScroll: true});
      cursor.update((list) => (list.length > 1 ? list.toSpliced(index, 1) : undefined),
        {reshape: true, notice: `Removed ${name}.`});
    }, {class: 'remove', 'aria-label': `Remove ${name}`});
    return build(cursor.at(index), name[0].toUpperCase() + name.slice(1), remove);
  });
  return {items, add};
}
