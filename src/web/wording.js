// The service names a request's keys. Beside a form, its errors and notes name the controls.
import {labelOf} from './folds.js';

/** A key in quotes, or one that is plainly no English word. */
const KEY = /["`]([a-z]\w*)["`]|\b([a-z]+[A-Z][A-Za-z]*)\b/g;

/** @param {string} key */
function spaced(key) {
  return `“${key.replace(/[A-Z]+/g, (capitals) => ` ${capitals.toLowerCase()}`)}”`;
}

/**
 * Returns a text with each key that has a control in `scopes` replaced by the control's label. The
 * first scope that has it decides. A key with no control is written as words.
 * @param {string} text
 * @param {Element[]} scopes
 */
export function inFormWords(text, ...scopes) {
  return text.replace(KEY, (whole, quoted, bare) => {
    const selector = `[data-pointer$="/${quoted ?? bare}"] :is(input:not([type=radio]), select)`;
    const control = scopes.map((scope) => scope.querySelector(selector)).find(Boolean);
    if (control) {
      return `“${labelOf(/** @type {HTMLInputElement} */ (control))}”`;
    }
    return whole.startsWith('"') || !/[A-Z]/.test(whole) ? whole : spaced(quoted ?? bare);
  });
}

/**
 * Rewords the notes of a result.
 * @param {Element} view
 * @param {Element} form
 */
export function rewordNotes(view, form) {
  for (const note of view.querySelectorAll('.notes > li, .prose > li')) {
    note.textContent = inFormWords(note.textContent ?? '', form);
  }
}
