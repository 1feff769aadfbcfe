// A panel's state is one JSON value, shaped like its request so that an error's pointer finds its
// control. A control holds nothing itself: it reads and writes its own part through a cursor.
import {inForce} from './aside.js';
import {withValue} from './values.js';

/** @typedef {import('./values.js').Key} Key */

export class Cursor {
  /**
   * @param {import('./store.js').Store} store
   * @param {Key[]} path
   */
  constructor(store, path = []) {
    this.store = store;
    this.path = path;
    this.pointer = path.map((key) => `/${key}`).join('');
    this.id = ['at', ...path].join('-');
  }

  /** @param {Key[]} keys */
  at(...keys) {
    return new Cursor(this.store, [...this.path, ...keys]);
  }

  /** @param {string} pointer A JSON pointer from here. */
  along(pointer) {
    return this.at(...pointer.split('/').slice(1));
  }

  /** @returns {Typed} */
  get() {
    return this.path.reduce((tree, key) => tree?.[key], this.store.value);
  }

  /** Returns the value without what is aside, as a request or a link takes it. */
  inForce() {
    return inForce(this.get());
  }

  /** Returns what the last result took in place of the value, had there been none. */
  getDefault() {
    return this.store.defaults[this.pointer];
  }

  /**
   * Changes the value; `undefined` removes it.
   * @param {Typed} value
   * @param {Manner} manner
   */
  set(value, manner = {}) {
    this.store.change(this.#stateWith(value), this.pointer, manner);
  }

  /**
   * Changes the value from what it is at that moment.
   * @param {(value: Typed) => Typed} change
   * @param {Manner} [manner]
   */
  update(change, manner) {
    this.set(change(this.get()), manner);
  }

  /**
   * Changes the value as a consequence of the user's last step, and as a part of that step.
   * @param {Typed} value
   * @param {string} [notice]
   */
  amend(value, notice) {
    this.store.amend(this.#stateWith(value), 'remark', notice);
  }

  /**
   * Like `amend`, for a value of another shape. The form is built again, and calculated afresh.
   * @param {Typed} value
   */
  recast(value) {
    this.store.amend(this.#stateWith(value), 'reshape');
  }

  /**
   * Calls `show` with the value now, and whenever it or its default changes, until the form is
   * built again.
   * @param {(value: Typed) => void} show
   */
  watch(show) {
    const read = () => [this.get(), this.getDefault()];
    let shown = read();
    show(shown[0]);
    this.store.watchers.push(() => {
      if (read().some((part, index) => part !== shown[index])) {
        shown = read();
        show(shown[0]);
      }
    });
  }

  /** @param {Typed} value */
  #stateWith(value) {
    return withValue(this.store.value, this.path, value) ?? {};
  }
}

/** The key `view` only says what the result shows, so a change to it is nothing to undo. */
export class ViewCursor extends Cursor {
  /** @param {Cursor} state */
  constructor(state) {
    super(state.store, ['view']);
  }

  /** @param {Typed} view */
  set(view) {
    this.store.amend({...this.store.value, view}, 'edit');
  }
}
