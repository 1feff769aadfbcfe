// The pieces that results are made of, in any game.
import {box, fold, span, tag} from './dom.js';
import {amount, percent} from './numbers.js';

/**
 * The answer in large type, over the line that says what it is.
 * @param {Child} value
 * @param {Child} unit
 * @param {Child} [line]
 */
export function headline(value, unit, line) {
  return box('headline', tag('p', {}, tag('strong', {}, value), ' ', span('unit', unit)),
    Boolean(line) && tag('p', {class: 'muted'}, line));
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return box('section stack', tag('h2', {}, title), children);
}

/** @param {([label: string, value: Child] | false | undefined)[]} entries */
export function figures(...entries) {
  return entries.some(Boolean) && tag('dl', {class: 'figures'}, entries.map((entry) =>
    entry && box('', tag('dt', {}, entry[0]), tag('dd', {}, entry[1]))));
}

/** @param {{text: string}[]} list */
export function notes(list = []) {
  const texts = [...new Set(list.map((note) => note.text))];
  return texts.length > 0 && tag('ul', {class: 'notes'}, texts.map((text) => tag('li', {}, text)));
}

/**
 * A table whose first column names its rows.
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const head = tag('tr', {}, headings.map((heading) => tag('th', {scope: 'col'}, heading)));
  const body = rows.map(([name, ...cells]) =>
    tag('tr', {}, tag('th', {scope: 'row'}, name), cells.map((cell) => tag('td', {}, cell))));
  return tag('div', {class: 'scroller', role: 'group', 'aria-label': label, tabindex: 0},
    tag('table', {}, tag('thead', {}, head), tag('tbody', {}, body)));
}

/**
 * A bar that is solid from `from` to `to`, and faint on to `reach`; all are shares of its length.
 * @param {number} from
 * @param {number} to
 * @param {number} reach
 */
export function meter(from, to, reach = to) {
  return tag('span', {class: 'meter', '--from': from, '--to': to, '--reach': reach});
}

/**
 * A column for each chance, such as that of a KO by each turn.
 * @param {string} noun
 * @param {number[]} chances
 */
export function chanceColumns(noun, chances) {
  return tag('ol', {class: 'columns'}, chances.map((chance, index) =>
    tag('li', {'--share': chance}, span('muted', `${noun} ${index + 1}`), ' ',
      tag('strong', {}, percent(chance)))));
}

/** @param {Schemas['Step'][]} list */
export function steps(list = []) {
  const rows = list.map(({text, factor, value}) =>
    [text, factor !== undefined && `×${amount(factor, 3)}`, amount(value, 3)]);
  return rows.length > 0 &&
    fold('steps', 'How it is worked out', table('Steps', ['Step', 'Factor', 'Value'], rows));
}
