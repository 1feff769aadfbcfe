// A closed fold must hide nothing that bears on the result, so its title lists what is set inside.
import {fill} from './dom.js';

/** @param {HTMLInputElement | HTMLSelectElement} control */
export function labelOf(control) {
  return control.ariaLabel ?? control.labels?.[0]?.textContent ?? '';
}

/**
 * Words what a control holds, unless that is nothing.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {Cursor} cursor
 */
function wording(control, cursor) {
  const value = cursor.get();
  const label = labelOf(control);
  if (control instanceof HTMLSelectElement) {
    const [{text, value: plain}] = control.selectedOptions;
    return (value !== undefined || text !== plain) && `${label} ${text}`;
  }
  if (control.type === 'radio') {
    const topic = control.closest('[role=radiogroup]')?.ariaLabel;
    return control.checked && value !== undefined && `${topic} ${label}`;
  }
  if (control.type === 'checkbox') {
    return control.checked || control.indeterminate ? label : value === false && `not ${label}`;
  }
  return control.value ? `${label} ${control.value}` : cursor.getDefault() &&
    `${label} ${cursor.getDefault()}`;
}

/**
 * Returns what is set in a fold, with each row of chips under its caption.
 * @param {Element} fold
 * @param {Cursor} state
 */
function contentsOf(fold, state) {
  /** @type {Map<string, string[]>} */
  const byCaption = new Map();
  for (const field of fold.querySelectorAll('[data-pointer]:not([data-pointer*="/aside/"])')) {
    const cursor = state.along(field.getAttribute('data-pointer') ?? '');
    const controls =
      /** @type {HTMLInputElement[]} */ ([...field.querySelectorAll('input, select')]);
    for (const control of field.closest('[hidden]') ? [] : controls) {
      const words = wording(control, cursor);
      const caption = (!control.matches('[type=text]') && field.closest('.chips')?.ariaLabel) || '';
      if (words) {
        byCaption.set(caption, [...byCaption.get(caption) ?? [], words]);
      }
    }
  }
  return [...byCaption].map(([caption, list]) => `${caption && `${caption}: `}${list.join(', ')}`);
}

/**
 * Brings the title of each fold of a form up to date with its controls.
 * @param {HTMLElement} form
 * @param {Cursor} state
 */
export function describeFolds(form, state) {
  for (const place of form.querySelectorAll('.fold > summary > .inside')) {
    const fold = /** @type {Element} */ (place.closest('.fold'));
    fill(place, contentsOf(fold, state).join('; ') || undefined);
  }
}
