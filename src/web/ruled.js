// Some keys of an object bear on each other, such as the three ways to give a player's size.
import {Cursor} from './state.js';
import {withValue} from './values.js';

/** @typedef {(after: Typed, before: Typed) => Typed} Rule Returns what an edit comes to. */

/** A cursor into an object, each edit of which is completed by a rule within the same step. */
export class RuledCursor extends Cursor {
  #owner;
  #rule;
  #keys;

  /**
   * @param {Cursor} owner
   * @param {Rule} rule
   * @param {import('./values.js').Key[]} keys From the owner to here.
   */
  constructor(owner, rule, keys = []) {
    super(owner.store, [...owner.path, ...keys]);
    this.#owner = owner;
    this.#rule = rule;
    this.#keys = keys;
  }

  /** @param {import('./values.js').Key[]} keys */
  at(...keys) {
    return new RuledCursor(this.#owner, this.#rule, [...this.#keys, ...keys]);
  }

  /**
   * @param {Typed} value
   * @param {Manner} [manner]
   */
  set(value, manner) {
    this.#owner.update((before) =>
      this.#rule(withValue(before, this.#keys, value) ?? {}, before ?? {}), manner);
  }
}
