// Shows the service's errors at the controls that they point to, with suggestions to click.
import {Outage, Refusal} from './api.js';
import {button, span, tag} from './dom.js';
import {inFormWords} from './wording.js';

/**
 * Returns text with a suggestion in place of the words that a fault quotes, or else of all of it.
 * @param {string} text
 * @param {Fault} fault
 * @param {string} suggestion
 */
export function corrected(text, fault, suggestion) {
  const quoted = /"([^"]+)"/.exec(fault.detail)?.[1] ?? text;
  const earlier = text.split('\n').slice(0, (fault.line ?? 1) - 1).join('\n');
  const literal = quoted.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const words = new RegExp(`(?<!\\p{L})${literal}(?!\\p{L})`, 'iu');
  const rest = text.slice(earlier.length);
  if (!words.test(rest)) {
    return fault.line === undefined ? suggestion : text;
  }
  return earlier + rest.replace(words, () => suggestion);
}

/**
 * @param {Fault} fault
 * @param {(suggestion: string) => void} accept
 */
export function faultMessage(fault, accept) {
  const offers = (fault.suggestions ?? []).map((suggestion) =>
    button(suggestion, () => accept(suggestion), {class: 'token'}));
  return tag('p', {class: 'fault'}, span('', fault.detail),
    offers.length > 0 && [span('', ' Did you mean'), offers]);
}

/**
 * Returns a button that asks again, if that might help.
 * @param {unknown} cause
 * @param {() => unknown} retry
 */
export function retryButton(cause, retry) {
  return cause instanceof Outage && button('Retry', retry, {class: 'action'});
}

/**
 * Returns the field at a pointer, or else the nearest that holds it or that it holds.
 * @param {HTMLElement} form
 * @param {string} pointer
 */
function fieldAt(form, pointer) {
  const fields = /** @type {HTMLElement[]} */ ([...form.querySelectorAll('[data-pointer]')]);
  return fields.find(({dataset}) => `${pointer}/`.startsWith(`${dataset.pointer}/`)) ??
    fields.find(({dataset}) => pointer !== '' && dataset.pointer?.startsWith(`${pointer}/`));
}

/**
 * Returns a fault in the words of a form. What it quotes of an unknown name is the user's own text.
 * @param {HTMLElement} form
 * @param {Fault} fault
 */
export function reworded(form, fault) {
  const near = fieldAt(form, fault.pointer)?.closest('.row, .card') ?? form;
  const quotesUser = fault.code === 'unknownName' || fault.code === 'syntax';
  return quotesUser ? fault : {...fault, detail: inFormWords(fault.detail, near, form)};
}

/**
 * Replaces the errors that a form shows, and returns those that have no field.
 * @param {HTMLElement} form
 * @param {Cursor} state
 * @param {Fault[]} faults
 */
export function showFaults(form, state, faults) {
  form.querySelectorAll('.fault[id]').forEach((message) => message.remove());
  for (const control of form.querySelectorAll('[aria-invalid]')) {
    control.removeAttribute('aria-invalid');
    control.removeAttribute('aria-describedby');
  }
  const distinct = new Map(faults.map((fault) => [fault.pointer + fault.detail, fault]));
  return [...distinct.values()].filter((fault, index) => {
    const field = fieldAt(form, fault.pointer);
    const control = field?.querySelector('input, select, textarea');
    if (!field || !(control instanceof HTMLElement)) {
      return true;
    }
    const cursor = state.along(field.dataset.pointer ?? '');
    const isText = typeof cursor.get() === 'string';
    const message = faultMessage(isText ? fault : {...fault, suggestions: []}, (suggestion) => {
      cursor.set(corrected(cursor.get(), fault, suggestion));
      control.focus();
    });
    message.id = `fault-${index}`;
    control.setAttribute('aria-invalid', 'true');
    control.setAttribute('aria-describedby', message.id);
    (field.closest('.row') ?? field).append(message);
    for (const fold of form.querySelectorAll('details')) {
      fold.open ||= fold.contains(field);
    }
    return false;
  });
}

/**
 * Returns faults with pointers into the state, where that is not shaped like the request.
 * @param {Fault[]} faults
 * @param {(pointer: string) => string} translate
 */
export function repoint(faults, translate) {
  return faults.map((fault) => ({...fault, pointer: translate(fault.pointer)}));
}

/**
 * Returns a handler for a failed call, which throws its refusal again with translated pointers.
 * @param {(pointer: string) => string} translate
 * @returns {(cause: unknown) => never}
 */
export function repointing(translate) {
  return (cause) => {
    throw cause instanceof Refusal ? new Refusal(repoint(cause.faults, translate)) : cause;
  };
}
