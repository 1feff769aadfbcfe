// What the query line offers: examples while it is empty, and then ways to finish the word at the
// caret.
import {batch, post} from './api.js';

/** @typedef {import('./combobox.js').Option} Option */

const MOST_COMPLETIONS = 6;

/**
 * Returns the examples of `help`, those of one game first.
 * @param {string} game
 */
export async function examplesFor(game) {
  const results = await batch(['help', `help ${game}`].map((text) =>
    ({route: '/v1/query', request: {text}})));
  const [all, own] = results.map(({reply}) =>
    /** @type {Reply<'/v1/query'> | undefined} */ (reply)?.examples ?? []);
  const isOwn = (/** @type {{text: string}} */ example) =>
    Number(own.some(({text}) => text === example.text));
  return all.toSorted((one, other) => isOwn(other) - isOwn(one));
}

/**
 * Returns the words of a completed text, from the first that differs from what was typed.
 * @param {string} typed
 * @param {string} completed
 */
function changedWords(typed, completed) {
  const kept = typed.split(' ').slice(0, -1);
  const words = completed.split(' ');
  const first = words.findIndex((word, index) => word !== kept[index]);
  return words.slice(first).join(' ');
}

/**
 * Each option's value is the whole line, and its caret is after the space that follows the word.
 * @param {string} text
 * @param {number} caret
 * @returns {Promise<Option[]>}
 */
export async function completionsAt(text, caret) {
  const typed = text.slice(0, caret);
  const rest = text.slice(caret).replace(/^\S*\s*/, '');
  if (!/\S$/.test(typed)) {
    return [];
  }
  const {choices} = await post('/v1/query/complete', {text: typed});
  const longer = choices.filter(({value}) => value.toLowerCase() !== typed.trim().toLowerCase());
  const isWholeWord = longer.length < choices.length;
  return longer.slice(0, MOST_COMPLETIONS).map(({value}, index) => ({
    value: `${value} ${rest}`,
    label: changedWords(typed, value),
    caret: value.length + 1,
    isLikely: index === 0 && !isWholeWord,
  }));
}
