// A panel's state is one JSON value, shaped like its request so that an error's pointer finds its
// control. A control reads and writes its own part through a cursor.

/** @typedef {string | number} Key */

/**
 * Returns a copy of `tree` with `value` at `path`. An object that is left empty goes too.
 * @param {Typed} tree
 * @param {Key[]} path
 * @param {Typed} value
 * @returns {Typed}
 */
function withValue(tree, [key, ...rest], value) {
  if (key === undefined) {
    return value;
  }
  const child = withValue(tree?.[key], rest, value);
  if (Array.isArray(tree) || typeof key === 'number') {
    return Object.assign([...(tree ?? [])], {[key]: child ?? {}});
  }
  const entries = Object.entries({...tree, [key]: child}).filter(([, kept]) => kept !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export class Store {
  /** @type {(() => void)[]} */
  watchers = [];

  /**
   * @param {Typed} value
   * @param {(reshaped: boolean) => void} changed
   */
  constructor(value, changed) {
    this.value = value;
    this.changed = changed;
  }
}

export class Cursor {
  /**
   * @param {Store} store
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

  /** @returns {Typed} */
  get() {
    return this.path.reduce((tree, key) => tree?.[key], this.store.value);
  }

  /**
   * Changes the value; `undefined` removes it.
   * @param {Typed} value
   * @param {{reshape?: boolean}} options `reshape` has the form built again.
   */
  set(value, {reshape = false} = {}) {
    this.store.value = withValue(this.store.value, this.path, value) ?? {};
    this.store.watchers.forEach((watcher) => watcher());
    this.store.changed(reshape);
  }

  /**
   * Calls `show` with the value now, and whenever it changes until the form is built again.
   * @param {(value: Typed) => void} show
   */
  watch(show) {
    let shown = this.get();
    show(shown);
    this.store.watchers.push(() => {
      if (this.get() !== shown) {
        shown = this.get();
        show(shown);
      }
    });
  }
}

/**
 * Returns an object without some of its keys.
 * @param {Typed} object
 * @param {string[]} keys
 * @returns {Typed}
 */
export function without(object, ...keys) {
  return Object.fromEntries(Object.entries(object ?? {}).filter(([key]) => !keys.includes(key)));
}
