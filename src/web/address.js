// The address holds the calculation: #GAME/PANEL?q=LINE&s=STATE, where STATE is JSON in base64url.
// It is all in the fragment, so it reaches no server's log.

/** @typedef {{panel: string, line?: string, state?: object}} Place */

/** @param {object} state */
function encode(state) {
  const bytes = new TextEncoder().encode(JSON.stringify(state));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} text */
function decode(text) {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0))));
}

/**
 * Returns the fragment that leads to a place.
 * @param {Place} place
 */
export function linkTo({panel, line, state}) {
  const keys = new URLSearchParams({...(line && {q: line}), ...(state && {s: encode(state)})});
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
  const place = {panel, line: keys.get('q') ?? undefined};
  const state = keys.get('s');
  try {
    return state === null ? place : {...place, state: decode(state)};
  } catch {
    return {...place, damaged: true};
  }
}
