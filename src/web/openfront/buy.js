// Whether a port or a factory pays best, and how long it takes to save.
import {post} from '../api.js';
import {group, row, selectField, shownWhile, textField, toggle} from '../controls.js';
import {repointing} from '../faults.js';
import {amount, compact, duration, readNumber} from '../numbers.js';
import {without} from '../values.js';
import {figures, headline, notes, section, table} from '../views.js';
import {assumptions, clockOf, countField, loadReference, multiplierField, relationField,
  rulesetField, spanField, stateOf, UNITS, wideNumber} from './common.js';

/** @typedef {Reply<typeof ROUTE>} Economy */

const ROUTE = '/v1/openfront/economy';
const SPANS = [600, 120, 300, 900, 1200, 1800];
const MOST_BUILDINGS = 100;

const OPTIONS = {
  port: 'Build a port',
  portLevel: 'Upgrade a port',
  factory: 'Build a factory',
  factoryLevel: 'Upgrade a factory',
};

/** The state counts the buildings of level 1, and has the others' levels as text in `upgraded`. */
const KINDS = ['ports', 'factories'];

/**
 * @param {Cursor} state
 * @param {string} kind
 */
function buildingFields(state, kind) {
  return [
    wideNumber(state.at(kind), `Level 1 ${kind}`),
    textField(state.at('upgraded', kind), `Levels of other ${kind}`,
      {placeholder: 'None, or 3, 2'}),
  ];
}

/** @type {Panel['form']} */
function form(state, reference) {
  const goal = state.at('saveFor');
  return [
    group('You', rulesetField(state, reference),
      row(countField(state.at('gold'), 'Gold', '0'), spanField(state, 'Time left', SPANS),
        toggle(state.at('coast'), 'Has a coast', {usually: true})),
      KINDS.map((kind) => row(buildingFields(state, kind))),
      row(selectField(goal.at('unit'), 'Save for', [[undefined, 'Nothing'], ...UNITS]),
        shownWhile(goal.at('unit'), Boolean, wideNumber(goal.at('owned'), 'Already owned')))),
    group('Trade ships', false,
      row(wideNumber(state.at('distance'), 'Tiles sailed', '500', {step: 50}),
        wideNumber(state.at('ships'), 'All ships at sea'),
        wideNumber(state.at('incoming'), 'Ships in per ship out', '1', {fractional: true}))),
    group('Trains', false,
      row(wideNumber(state.at('stops'), 'Paying stops', '2'), relationField(state.at('relation')),
        wideNumber(state.at('trainUnits'), 'All engines and cars'))),
    group('Lobby', false, row(multiplierField(state))),
  ];
}

/**
 * Returns buildings as a request takes them. A count that is no good goes alone, to be refused.
 * @param {Typed} count
 * @param {string} [upgraded]
 */
function buildingsOf(count, upgraded = '') {
  const levels = upgraded.split(/[\s,;+]+/).filter(Boolean).map((text) => readNumber(text, true));
  const plain = count ?? 0;
  const isSound = Number.isInteger(plain) && plain >= 0 && plain <= MOST_BUILDINGS;
  return levels.length > 0 && isSound ? [...levels, ...Array(plain).fill(1)] : count;
}

/**
 * The levels of the form's own ports and factories set the price of the next.
 * @param {string} unit
 * @param {Typed[]} buildings
 */
function ownedOf(unit, buildings) {
  const levels = buildings.flat().filter(Number.isInteger);
  return unit === 'port' || unit === 'factory'
    ? levels.reduce((sum, level) => sum + level, 0)
    : undefined;
}

/** @param {Typed} state */
function requestOf({upgraded, saveFor, ...request}) {
  const [ports, factories] = KINDS.map((kind) => buildingsOf(request[kind], upgraded?.[kind]));
  const goal = saveFor?.unit && {owned: ownedOf(saveFor.unit, [ports, factories]), ...saveFor};
  return {...request, ports, factories, saveFor: goal};
}

/** @param {number | null} seconds */
function wait(seconds) {
  if (seconds === null) {
    return 'Never';
  }
  return seconds === 0 ? 'Now' : duration(seconds);
}

/** @param {Economy} reply */
function advice({best, saveFor, price, summary}) {
  if (saveFor) {
    const {secondsToAfford: seconds, price: goal} = saveFor;
    return headline(wait(seconds), `${seconds ? 'until ' : ''}you can pay ${compact(goal)} gold`,
      summary);
  }
  return best
    ? headline(OPTIONS[best], `for ${compact(price)} gold`, summary)
    : headline('Keep your gold', 'nothing pays for itself in time', summary);
}

/** @type {Panel['calculate']} */
async function calculate(state, signal) {
  const request = requestOf(state.inForce());
  const reply = await post(ROUTE, request, signal).catch(repointing((pointer) =>
    pointer.replace(/^\/(ports|factories)\/\d+$/, '/upgraded/$1')));
  const {income, options, best, summary} = reply;
  const {ticksPerSecond} = await clockOf(reply.ruleset);
  const rate = (/** @type {number} */ perTick) => `${compact(perTick * ticksPerSecond)}/s`;
  const rows = options.map(({buy, gainPerTick, paybackSeconds, profit}) => [
    buy === best ? `${OPTIONS[buy]} (best)` : OPTIONS[buy],
    rate(gainPerTick), wait(paybackSeconds), compact(profit),
  ]);
  const view = [
    advice(reply),
    figures(['You earn', `${compact(reply.goldPerSecond)}/s`], ['Workers', rate(income.workers)],
      ['Ports', rate(income.ports)], ['Factories', rate(income.factories)],
      ['Next one affordable', wait(reply.secondsToAfford)]),
    notes(reply.notes),
    section(`The next ${amount(reply.price)} gold`,
      table('What to buy', ['Choice', 'Adds', 'Pays back in', 'Profit'], rows)),
    assumptions(reply),
  ];
  const defaults = {'/saveFor/owned': request.saveFor?.owned};
  return {summary, call: {route: ROUTE, request}, view, defaults};
}

/** @type {Required<Panel>['adopt']} */
function adopt(route, request) {
  if (route !== ROUTE) {
    return false;
  }
  const state = without(stateOf(request), 'troopUnits');
  for (const kind of KINDS.filter((each) => Array.isArray(request[each]))) {
    const higher = request[kind].filter((/** @type {number} */ level) => level > 1);
    state[kind] = request[kind].length - higher.length;
    state.upgraded = {...state.upgraded, [kind]: higher.join(', ')};
  }
  return state;
}

/** @type {Panel<import('./common.js').Reference>} */
export const buyPanel = {
  id: 'openfront/buy',
  title: 'Buy next',
  purpose: 'A port or a factory next?',
  example: {gold: 300000, ports: 2, factories: 1, ships: 150},
  load: loadReference,
  form,
  calculate,
  adopt,
};
