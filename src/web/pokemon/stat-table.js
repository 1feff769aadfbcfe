// The rows of a set that have a box for each stat.
import {numberField, row} from '../controls.js';
import {box, span, tag} from '../dom.js';
import {readNumber} from '../numbers.js';
import {genOf, has, training} from './generations.js';
import {STATS} from './views.js';

/** Where the two special stats are one, a box for both stands in their two columns. */
const JOINED_STATS = {hp: 'HP', atk: 'Atk', def: 'Def', spc: 'Special', spe: 'Spe'};

/**
 * A line of the table.
 * @param {string} caption
 * @param {(stat: string, name: string) => Child} cell
 * @param {boolean} isJoined
 */
export function statLine(caption, cell, isJoined = false) {
  const stats = Object.entries(isJoined ? JOINED_STATS : STATS);
  return box(isJoined ? 'stat-line joined' : 'stat-line', span('caption', caption),
    stats.map(([stat, name]) => cell(stat, name) || span('')));
}

/**
 * @param {Cursor} set
 * @param {Child[]} lines
 */
export function statTable(set, ...lines) {
  const heads = statLine('', (_, name) => span('caption', name), genOf(set) === '1');
  return row(box('stat-table', heads, lines));
}

/** @param {Cursor} set */
export function stageLine(set) {
  return statLine('Stage', (stat, name) => stat !== 'hp' &&
    numberField(set.at('boosts', stat), `${name} stage`,
      {unlabelled: true, signed: true, placeholder: '0'}), genOf(set) === '1');
}

/** @param {Cursor} evs */
function excessWarning(evs) {
  const {name, total} = training(genOf(evs));
  const warning = tag('p', {class: 'excess', role: 'status'});
  evs.watch((spread = {}) => {
    const spent = Object.values(spread).reduce((sum, value) => sum + (Number(value) || 0), 0);
    warning.textContent = spent > total ? `${spent} ${name}, but the game allows ${total}.` : '';
  });
  return warning;
}

/**
 * @param {Cursor} set
 * @param {string} [caption]
 * @param {string} [placeholder]
 */
export function trainingLine(set, caption, placeholder) {
  const {name: scale, usual, step} = training(genOf(set));
  const line = statLine(caption ?? scale, (stat, name) =>
    numberField(set.at('evs', stat), `${name} ${scale}`,
      {unlabelled: true, step, placeholder: placeholder ?? String(usual)}), has(genOf(set), 'spc'));
  return [line, excessWarning(set.at('evs'))];
}

/** A DV of gens 1-2 is half an IV, rounded down. */
const AS_DV = {
  placeholder: '15',
  step: 2,
  read(/** @type {string} */ text) {
    const value = readNumber(text, true);
    return typeof value === 'number' ? 2 * value + 1 : value;
  },
  write: (/** @type {Typed} */ value) =>
    (typeof value === 'number' ? Math.floor(value / 2) : value),
};

/**
 * The IVs, or the DVs, of which the one for HP follows from the others.
 * @param {Cursor} set
 */
export function individualValues(set) {
  const isEarly = has(genOf(set), 'spc');
  const kind = isEarly ? 'DV' : 'IV';
  const table = statTable(set, statLine(`${kind}s`, (stat, name) => !(isEarly && stat === 'hp') &&
    numberField(set.at('ivs', stat), `${name} ${kind}`,
      {unlabelled: true, placeholder: '31', ...isEarly && AS_DV}), isEarly));
  table.hidden = !has(genOf(set), 'ivs');
  return table;
}
