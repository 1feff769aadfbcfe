// What the OpenFront panels share: the match, time, and the units of the game's screen.
import {get, post} from '../api.js';
import {dormant, group, numberField, row, selectField, toggle} from '../controls.js';
import {tag} from '../dom.js';
import {duration} from '../numbers.js';
import {without} from '../values.js';
import {section} from '../views.js';

/** @typedef {Awaited<ReturnType<typeof loadReference>>} Reference */

/** A typed line gives its time in ticks, at this many a second. */
const LINE_TICKS_PER_SECOND = 10;

export const UNITS = Object.entries({
  city: 'City',
  port: 'Port',
  factory: 'Factory',
  defensePost: 'Defense post',
  samLauncher: 'SAM launcher',
  missileSilo: 'Missile silo',
  warship: 'Warship',
  atomBomb: 'Atom bomb',
  hydrogenBomb: 'Hydrogen bomb',
  mirv: 'MIRV',
});

export async function loadReference() {
  const [rulesets, maps] = await Promise.all([
    get('/v1/openfront/rulesets', {limit: 2000}),
    get('/v1/openfront/maps', {limit: 2000}),
  ]);
  return {rulesets: rulesets.items, maps: maps.items};
}

/**
 * @param {Cursor} state
 * @param {Reference} reference
 */
export function rulesetField(state, {rulesets}) {
  const ordered = rulesets.toSorted((one, other) => Number(other.default) - Number(one.default));
  return selectField(state.at('ruleset'), 'Rules',
    ordered.map(({id}) => [id, `${id} rules`]), {unlabelled: true});
}

/**
 * The rules, and the map that turns a share of the land into tiles.
 * @param {Cursor} state
 * @param {Reference} reference
 */
export function matchGroup(state, reference) {
  /** @type {import('../controls.js').Choice[]} */
  const maps = reference.maps.map(({name}) => [name, name]);
  return group('Match', rulesetField(state, reference),
    row(selectField(state.at('map'), 'Map', [[undefined, 'Only for a land %'], ...maps]),
      toggle(state.at('compact'), 'Compact')));
}

/**
 * A field for a large count, which may be typed as 80k.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {string} [placeholder]
 */
export function countField(cursor, label, placeholder) {
  return numberField(cursor, label, {size: undefined, step: 1000, lettered: true, placeholder});
}

/**
 * A field for a small number with a long label.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {string} placeholder
 * @param {import('../controls.js').NumberOptions} options
 */
export function wideNumber(cursor, label, placeholder = '0', options = {}) {
  return numberField(cursor, label, {size: undefined, placeholder, ...options});
}

/** @param {Cursor} state */
export function multiplierField(state) {
  return wideNumber(state.at('goldMultiplier'), 'Gold multiplier', '1', {fractional: true});
}

/** @param {Cursor} cursor */
export function relationField(cursor) {
  return selectField(cursor, 'Stations',
    [['self', 'My own'], ['team', "A teammate's"], ['ally', "An ally's"], ['other', "Another's"]]);
}

/**
 * The time to look ahead. It is in seconds, unless a typed line brought it in ticks.
 * @param {Cursor} state
 * @param {string} label
 * @param {number[]} spans In seconds; the first applies if none is chosen.
 */
export function spanField(state, label, spans) {
  const isInTicks = state.at('ticks').get() !== undefined;
  const cursor = state.at(isInTicks ? 'ticks' : 'seconds');
  const scale = isInTicks ? LINE_TICKS_PER_SECOND : 1;
  const offered = new Set([...spans.map((seconds) => seconds * scale), cursor.get()]);
  const choices = [...offered].filter(Number.isFinite).map((value) =>
    /** @type {import('../controls.js').Choice} */ ([value, duration(value / scale)]));
  return [selectField(cursor, label, choices), isInTicks && dormant(state.at('seconds'))];
}

/**
 * What a reply rests on, but for what its notes already say.
 * @param {{assumptions?: string[], notes?: {text: string}[]}} reply
 */
export function assumptions({assumptions: all = [], notes = []}) {
  const list = all.filter((sentence) => notes.every(({text}) => text !== sentence));
  return list.length > 0 &&
    section('Assumed', tag('ul', {class: 'prose'}, list.map((text) => tag('li', {}, text))));
}

/**
 * Returns the means to word a ruleset's ticks as time.
 * @param {string} [ruleset]
 */
export async function clockOf(ruleset) {
  const name = ruleset ?? (await get('/v1/openfront/rulesets', {limit: 0})).default;
  const {constants} = await get('/v1/openfront/rulesets/{name}', {name});
  const {ticksPerSecond} = constants;
  return {
    ticksPerSecond,
    seconds: (/** @type {number} */ ticks) => ticks / ticksPerSecond,
    time: (/** @type {number} */ ticks) => duration(ticks / ticksPerSecond),
  };
}

/**
 * Makes a call in the screen's troops, with a series to plot.
 * @template {`/v1/openfront/${'battle' | 'conquest' | 'troops' | 'nuke'}`} Path
 * @param {Path} route
 * @param {object} keys
 * @param {AbortSignal} signal
 */
export async function forecast(route, keys, signal) {
  const request = {troopUnits: 'screen', ...keys};
  const reply = await post(route, {...request, series: true}, signal);
  const {ruleset} = /** @type {{ruleset: string}} */ (reply);
  return {reply, call: {route, request}, clock: await clockOf(ruleset)};
}

/**
 * Returns a typed line's request without what a panel says by itself.
 * @param {Typed} request
 */
export function stateOf(request) {
  return without(request, 'series', ...request.troopUnits === 'screen' ? ['troopUnits'] : []);
}

/**
 * Returns a panel's `adopt`, which takes the calls to its route.
 * @param {string} own
 * @returns {Panel['adopt']}
 */
export function adopting(own) {
  return (route, request) => route === own && stateOf(request);
}
