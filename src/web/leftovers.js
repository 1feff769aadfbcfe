// A link, a paste or a typed line may set keys that the form has no control for. They still count,
// so they are shown, and can be removed.
import {button, span} from './dom.js';

/**
 * @param {Cursor} cursor
 * @param {Set<string | null>} shown
 * @returns {Cursor[]}
 */
function unshown(cursor, shown) {
  const value = cursor.inForce();
  if (shown.has(cursor.pointer) || value === undefined || value === null) {
    return [];
  }
  const hasControls = [...shown].some((pointer) => pointer?.startsWith(`${cursor.pointer}/`));
  if (typeof value !== 'object' || !hasControls) {
    return [cursor];
  }
  return Object.keys(value).flatMap((key) => unshown(cursor.at(key), shown));
}

/**
 * @param {HTMLElement} form
 * @param {Cursor} state Its key `view` only says what the result shows, and is left out.
 */
export function leftovers(form, state) {
  const fields = [...form.querySelectorAll('[data-pointer]')];
  const shown = new Set(['/view', ...fields.map((field) => field.getAttribute('data-pointer'))]);
  const tokens = unshown(state, shown).map((cursor) => {
    const text = `${cursor.path.join(' ')}: ${JSON.stringify(cursor.inForce())}`;
    return button(`${text} ×`, () => cursor.set(undefined, {notice: `Removed ${text}.`}),
      {class: 'token', 'aria-label': `Remove ${text}`});
  });
  return tokens.length > 0 && [span('caption', 'Also set'), tokens];
}
