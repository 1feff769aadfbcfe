// Operations on the JSON values that forms hold. None changes what it is given.

/** @typedef {string | number} Key */

/**
 * Returns whether a value is an object or a list.
 * @param {Typed} value
 */
export function isBranch(value) {
  return typeof value === 'object' && value !== null;
}

/**
 * Returns whether two values say the same, in whatever order their keys are.
 * @param {Typed} one
 * @param {Typed} other
 * @returns {boolean}
 */
export function same(one, other) {
  if (one === other || !isBranch(one) || !isBranch(other)) {
    return (one ?? null) === (other ?? null);
  }
  return Object.keys({...one, ...other}).every((key) => same(one[key], other[key]));
}

/**
 * Returns a copy of `tree` with `value` at `path`. An object that is left empty goes too.
 * @param {Typed} tree
 * @param {Key[]} path
 * @param {Typed} value
 * @returns {Typed}
 */
export function withValue(tree, [key, ...rest], value) {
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

/**
 * Returns an object without some of its keys.
 * @param {Typed} object
 * @param {string[]} keys
 * @returns {Typed}
 */
export function without(object, ...keys) {
  return Object.fromEntries(Object.entries(object ?? {}).filter(([key]) => !keys.includes(key)));
}

/**
 * Returns an object with only some of its keys.
 * @param {Typed} object
 * @param {string[]} keys
 * @returns {Typed}
 */
export function only(object, ...keys) {
  return Object.fromEntries(Object.entries(object ?? {}).filter(([key]) => keys.includes(key)));
}

/**
 * Returns `incoming`, but with the edits that led from `base` to `edited`. The items of a list
 * count one by one.
 * @param {Typed} base
 * @param {Typed} edited
 * @param {Typed} incoming
 * @returns {Typed}
 */
export function merged(base, edited, incoming) {
  const entries = Object.keys({...base, ...edited, ...incoming}).map((key) => {
    if (same(base[key], edited[key])) {
      return [key, incoming[key]];
    }
    if (!Array.isArray(edited[key])) {
      return [key, edited[key]];
    }
    const items = merged(base[key] ?? [], edited[key], incoming[key] ?? []);
    return [key, Array.from(Object.assign([], items), (item) => item ?? {})];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Returns a name as the service compares it.
 * @param {string} name
 */
export function folded(name) {
  return name.normalize('NFKD').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
