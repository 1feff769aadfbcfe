// The address holds the calculation: #GAME/PANEL?q=LINE&s=STATE, where STATE is JSON in base64url.
// With `add` in place of `s`, it is added to what the panel holds. It is all in the fragment, so it
// reaches no server's log.

/** @typedef {{panel: string, line?: string, state?: object, addition?: object}} Place */

/** @param {object} state */
function encode(state) {
  const bytes = new TextEncoder().encode(JSON.stringify(state));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * @param {string | null} text
 * @returns {object | undefined}
 */
function decode(text) {
  if (text === null) {
    return undefined;
  }
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const state = JSON.parse(new TextDecoder().decode(bytes));
  if (state?.constructor !== Object) {
    throw new TypeError('A state is an object.');
  }
  return state;
}

/**
 * Returns the fragment that leads to a place.
 * @param {Place} place
 */
export function linkTo({panel, line, state, addition}) {
  const keys = new URLSearchParams({
    ...(line && {q: line}),
    ...(state && {s: encode(state)}),
    ...(addition && {add: encode(addition)}),
  });
  return `#${panel}?${keys}`.replace(/\?$/, '');
}

/**
 * Returns the place that a fragment leads to; `damaged` if its state cannot be read.
 * @param {string} fragment
 * @returns {Place & {damaged?: boolean}}
 */
export function placeOf(fragment) {
  const [panel, ...query] = fragment.slice(1).split('?');
  const keys = new URLSearchParams(query.join('?'));
  const place = {panel, line: keys.get('q') || undefined};
  try {
    return {...place, state: decode(keys.get('s')), addition: decode(keys.get('add'))};
  } catch {
    return {...place, damaged: true};
  }
}
