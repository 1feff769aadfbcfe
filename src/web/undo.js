// The ways to Undo and Redo: buttons, keys, and the notice that follows a removal or a replacement.
import {box, button, fill, span, tag} from './dom.js';

/** @typedef {import('./store.js').Store} Store */

export class UndoControls {
  #store;
  #undo;
  #redo;
  #text = tag('span', {role: 'status'});
  #offer;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#undo = button('Undo', () => store.undo(), {class: 'quiet', title: 'Ctrl+Z'});
    this.#redo = button('Redo', () => store.redo(), {class: 'quiet', title: 'Ctrl+Shift+Z'});
    this.#offer = button('', () => store.notice && store[store.notice.offers](), {class: 'offer'});
    this.buttons = [this.#undo, this.#redo];
    this.notice = box('notice', this.#text, span('offers', this.#offer,
      button('×', () => store.dismissNotice(), {class: 'remove', 'aria-label': 'Dismiss'})));
    this.refresh();
  }

  /** Shows what the store now allows. */
  refresh() {
    const {timeline: {past, future}, notice} = this.#store;
    // A button that was truly disabled would drop the keyboard's focus.
    this.#undo.setAttribute('aria-disabled', String(past.length === 0));
    this.#redo.setAttribute('aria-disabled', String(future.length === 0));
    fill(this.#text, notice?.text);
    this.#offer.textContent = notice?.offers === 'redo' ? 'Redo it' : 'Undo it';
  }
}

/**
 * Acts on a key press if it means Undo or Redo. The browser's own would know of one text box only.
 * @param {KeyboardEvent} event
 * @param {Store} store
 */
export function undoByKey(event, store) {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if (key === 'z' || (key === 'y' && event.ctrlKey)) {
    event.preventDefault();
    store[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
  }
}
