// Input that does not apply just now is put aside, never dropped. Any object of a state may hold it
// under the key `aside`, which moves with its row and reaches neither a request nor a link.
import {isBranch, only, without, withValue} from './values.js';

/**
 * Returns a tree with `change` made to each object, the innermost first. It skips what is aside.
 * @param {Typed} tree
 * @param {(object: Typed) => Typed} change
 * @returns {Typed}
 */
export function withEachObject(tree, change) {
  if (Array.isArray(tree)) {
    return tree.map((item) => withEachObject(item, change));
  }
  if (!isBranch(tree)) {
    return tree;
  }
  const entries = Object.entries(tree).map(([key, child]) =>
    [key, key === 'aside' ? child : withEachObject(child, change)]);
  return change(Object.fromEntries(entries));
}

/**
 * Returns a state, or a part of one, without what is aside.
 * @param {Typed} value
 */
export function inForce(value) {
  return withEachObject(value, (object) => without(object, 'aside'));
}

/**
 * Returns an object with some of its keys put aside under a label.
 * @param {Typed} object
 * @param {string} label
 * @param {string[]} keys
 */
export function putAside(object, label, ...keys) {
  const isGiven = keys.some((key) => object?.[key] !== undefined);
  return isGiven
    ? withValue(without(object, ...keys), ['aside', label], only(object, ...keys))
    : object;
}

/**
 * Returns an object with whatever was put aside under a label back in force.
 * @param {Typed} object
 * @param {string} label
 */
export function broughtBack(object, label) {
  const kept = object?.aside?.[label];
  return kept ? withValue({...object, ...kept}, ['aside', label], undefined) : object;
}
