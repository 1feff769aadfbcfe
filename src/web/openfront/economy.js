// What ships and trains pay, and what the next buildings cost.
import {batch, Refusal} from '../api.js';
import {lineChart} from '../charts.js';
import {group, row, selectField, shownWhile, toggle} from '../controls.js';
import {repoint} from '../faults.js';
import {compact, percent} from '../numbers.js';
import {only, without} from '../values.js';
import {figures, headline, notes, section, table} from '../views.js';
import {clockOf, loadReference, multiplierField, relationField, rulesetField, spanField,
  UNITS, wideNumber} from './common.js';
import {typeField} from './player.js';

/**
 * @typedef {Reply<typeof INCOME>} Income
 * @typedef {Reply<typeof COST>} Cost
 * @typedef {{call: Call, summary: string, lead: Child}} Answer
 * @typedef {{answer?: Answer, view?: Child, faults: Fault[]}} Part One fails without the other.
 */

const INCOME = '/v1/openfront/income';
const COST = '/v1/openfront/cost';
const SPANS = [60, 120, 300, 600];

/** The price of these rises with the number owned. Factories are counted with ports. */
const OWNED = {
  city: 'Cities',
  port: 'Ports and factories',
  defensePost: 'Defense posts',
  samLauncher: 'SAM launchers',
  warship: 'Warships',
  mirv: "Anyone's MIRVs",
};

const DISTANCES = Array.from({length: 41}, (_, index) => index * 25);

/** @param {string} unit */
const ownedKey = (unit) => (unit === 'factory' ? 'port' : unit);

/** @type {Panel['form']} */
function form(state, reference) {
  const [ship, train, purchase] = ['tradeShip', 'train', 'purchase'].map((key) => state.at(key));
  return [
    group('Lobby', rulesetField(state, reference),
      row(typeField(state), multiplierField(state), spanField(state, 'Income over', SPANS))),
    group('Trade ships', false,
      row(wideNumber(ship.at('distance'), 'Tiles sailed', 'No ship'),
        wideNumber(ship.at('portLevel'), 'Port level', '1'),
        wideNumber(ship.at('portLevels'), 'All my port levels', 'Only this'),
        wideNumber(ship.at('ships'), 'All ships at sea'))),
    group('Trains', toggle(state.at('hasTrain'), 'Work out a train', {usually: true}),
      shownWhile(state.at('hasTrain'), (hasTrain) => hasTrain !== false,
        row(relationField(train.at('relation')),
          wideNumber(train.at('citiesVisited'), 'Stops so far'),
          wideNumber(train.at('factories'), 'Factory levels', '1'),
          wideNumber(train.at('trainUnits'), 'All engines and cars')))),
    group('Levels already owned', false,
      row(Object.entries(OWNED).map(([key, label]) => wideNumber(state.at('owned', key), label))),
      row(selectField(purchase.at('unit'), 'Add up the price of',
        [[undefined, 'Nothing'], ...UNITS]),
      shownWhile(purchase.at('unit'), Boolean,
        wideNumber(purchase.at('count'), 'How many', '1')))),
  ];
}

/** @param {Typed} state */
function incomeRequest(state) {
  const {train = {}, tradeShip, hasTrain = true, ...rest} = without(state, 'owned', 'purchase');
  return {...hasTrain && {train}, ...tradeShip?.distance !== undefined && {tradeShip}, ...rest};
}

/**
 * @param {Income} income
 * @param {string} steady
 */
function incomeHeadline({tradeShip, train, summary}, steady) {
  if (tradeShip) {
    return headline(compact(tradeShip.gold), 'gold a voyage, for each port', summary);
  }
  return train
    ? headline(compact(train.gold), "gold at a train's stop", summary)
    : headline(steady, 'gold from workers', summary);
}

/**
 * @param {Typed} state
 * @param {AbortSignal} signal
 * @returns {Promise<Part>}
 */
async function incomePart(state, signal) {
  const call = {route: INCOME, request: incomeRequest(state)};
  const lobby = only(state, 'ruleset', 'goldMultiplier');
  const [{reply, faults}, ...voyages] = await batch([call, ...DISTANCES.map((distance) =>
    ({route: INCOME, request: {...lobby, tradeShip: {distance}}}))], signal);
  if (!reply) {
    return {faults};
  }
  const income = /** @type {Income} */ (reply);
  const {tradeShip, train, summary} = income;
  const clock = await clockOf(income.ruleset);
  const steady = `${compact(income.goldPerTick * clock.ticksPerSecond)}/s`;
  const points = voyages.map((voyage, index) =>
    ({x: DISTANCES[index], y: /** @type {Required<Income>} */ (voyage.reply).tradeShip.gold}));
  const view = [
    figures(
      ['Steady income', steady],
      tradeShip && ['A voyage', compact(tradeShip.gold)],
      tradeShip && ['A ship every',
        tradeShip.meanTicksBetween === null ? 'Never' : clock.time(tradeShip.meanTicksBetween)],
      train && ['A train stop', compact(train.gold)],
      train && ['A train, per roll', percent(train.spawnChance)]),
    notes(income.notes),
    section("A voyage's gold by distance", lineChart({title: 'Tiles sailed'},
      {title: 'Gold', format: compact}, [{label: 'Gold', points}])),
  ];
  return {answer: {call, summary, lead: incomeHeadline(income, steady)}, view, faults};
}

/**
 * Its answer is the purchase that was chosen, or else the next cities.
 * @param {Typed} state
 * @param {AbortSignal} signal
 * @returns {Promise<Part>}
 */
async function pricesPart({ruleset, owned, purchase}, signal) {
  const listed = UNITS.map(([unit]) => ({unit, count: 3}));
  const calls = [purchase?.unit ? purchase : listed[0], ...listed].map((each) =>
    ({route: COST, request: {ruleset, ...each, owned: owned?.[ownedKey(each.unit)]}}));
  const results = await batch(calls, signal);
  const faults = results.flatMap((result, index) => repoint(result.faults, (pointer) =>
    (pointer === '/owned' ? `/owned/${ownedKey(calls[index].request.unit)}` : pointer)
      .replace(/^\/(unit|count)$/, '/purchase/$1')));
  if (faults.length > 0) {
    return {faults};
  }
  const [bill, ...costs] = /** @type {Cost[]} */ (results.map(({reply}) => reply));
  const clock = await clockOf(bill.ruleset);
  const view = section('Prices', notes(bill.notes),
    table('Prices', ['Unit', 'Next', 'Then', 'Then', 'Built in'],
      costs.map(({prices, buildTicks}, index) =>
        [UNITS[index][1], ...prices.map(compact), buildTicks > 0 && clock.time(buildTicks)])));
  const lead = headline(compact(bill.total), 'gold in all', bill.summary);
  return {answer: {call: calls[0], summary: bill.summary, lead}, view, faults};
}

/** @type {Panel['calculate']} */
async function calculate(state, signal) {
  const given = state.inForce();
  const both = await Promise.all([incomePart(given, signal), pricesPart(given, signal)]);
  const parts = given.purchase?.unit ? both.toReversed() : both;
  const faults = parts.flatMap((part) => part.faults);
  const answer = parts.find((part) => part.answer)?.answer;
  if (!answer) {
    throw new Refusal(faults);
  }
  const {summary, call, lead} = answer;
  return {summary, call, faults, view: [lead, parts.map((part) => part.view)]};
}

/** @type {Required<Panel>['adopt']} */
function adopt(route, request) {
  if (route === INCOME) {
    return {...without(request, 'troopUnits', 'series'), ...!request.train && {hasTrain: false}};
  }
  const key = ownedKey(request?.unit);
  return route === COST && {
    ...only(request, 'ruleset'),
    ...key in OWNED && request.owned && {owned: {[key]: request.owned}},
    purchase: only(request, 'unit', 'count'),
  };
}

/** @type {Panel<import('./common.js').Reference>} */
export const economyPanel = {
  id: 'openfront/economy',
  title: 'Economy',
  purpose: 'What do things pay and cost?',
  example: {
    tradeShip: {distance: 400, ships: 120, portLevel: 2},
    train: {relation: 'ally', factories: 3},
    owned: {city: 2, port: 1},
  },
  load: loadReference,
  form,
  calculate,
  adopt,
};
