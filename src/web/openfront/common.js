// What the OpenFront panels share: the ruleset, players, and the units of the game's screen.
import {get, post} from '../api.js';
import {numberField, selectField} from '../controls.js';
import {duration} from '../numbers.js';
import {without} from '../values.js';

/** @typedef {Reply<'/v1/openfront/rulesets'>} Rulesets */

export function loadRulesets() {
  return get('/v1/openfront/rulesets', {limit: 2000});
}

/**
 * @param {Cursor} state
 * @param {Rulesets} rulesets
 */
export function rulesetField(state, {items}) {
  const ordered = items.toSorted((one, other) => Number(other.default) - Number(one.default));
  return selectField(state.at('ruleset'), 'Rules',
    ordered.map(({id}) => [id, `${id} rules`]), {unlabelled: true});
}

/** @param {Cursor} player */
export function playerField(player) {
  return selectField(player.at('type'), 'Player',
    [['human', 'Human'], ['nation', 'Nation'], ['bot', 'Bot']]);
}

/** @param {Cursor} player */
export function difficultyField(player) {
  const field = selectField(player.at('difficulty'), 'Difficulty',
    [[undefined, 'Medium'], ['easy', 'Easy'], ['hard', 'Hard'], ['impossible', 'Impossible']]);
  player.at('type').watch((type) => {
    field.hidden = type !== 'nation';
  });
  return field;
}

/**
 * A field for a large count, which may be typed as 80k.
 * @param {Cursor} cursor
 * @param {string} label
 * @param {string} [placeholder]
 */
export function countField(cursor, label, placeholder) {
  return numberField(cursor, label, {size: undefined, step: 1000, placeholder});
}

/** @param {Cursor} player */
export function citiesField(player) {
  return numberField(player.at('cityLevels'), 'City levels', {placeholder: 'Auto'});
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
 * @template {'/v1/openfront/battle' | '/v1/openfront/troops' | '/v1/openfront/nuke'} Path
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

/** No panel has a control for these, so they would act unseen. */
const FORMLESS_KEYS = ['maxTroops', 'landPercent', 'attackPercent', 'boat', 'gold'];

/** @param {Record<string, any>} request */
function fitsForm(request) {
  return [request, request.attacker, request.defender, request.victim]
    .every((part) => FORMLESS_KEYS.every((key) => part?.[key] === undefined));
}

/**
 * Returns a panel's `adopt`, which takes the calls to its route that are in the screen's troops
 * and that its form can show.
 * @param {string} own
 * @returns {Panel['adopt']}
 */
export function adopting(own) {
  return (route, request) => route === own && request.troopUnits === 'screen' &&
    fitsForm(request) && without(request, 'troopUnits', 'series');
}
