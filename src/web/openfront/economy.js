// What ships and trains pay, and what the next buildings cost.
import {batch, Refusal} from '../api.js';
import {lineChart} from '../charts.js';
import {group, numberField, row, selectField} from '../controls.js';
import {repoint} from '../faults.js';
import {compact, percent} from '../numbers.js';
import {clockOf, loadRulesets, playerField, rulesetField} from './common.js';
import {figures, headline, notes, section, table} from '../views.js';

/** @typedef {Reply<typeof INCOME>} Income */

const INCOME = '/v1/openfront/income';

const UNITS = Object.entries({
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

/**
 * @param {Cursor} cursor
 * @param {string} label
 * @param {string} placeholder
 */
function wideNumber(cursor, label, placeholder = '0') {
  return numberField(cursor, label, {size: undefined, placeholder});
}

/** @type {Panel['form']} */
function form(state, rulesets) {
  const [ship, train] = [state.at('tradeShip'), state.at('train')];
  return [
    group('Lobby', rulesetField(state, rulesets),
      row(playerField(state), numberField(state.at('goldMultiplier'), 'Gold multiplier',
        {size: undefined, placeholder: '1', fractional: true}))),
    group('Trade ships', false,
      row(wideNumber(ship.at('distance'), 'Tiles sailed', ''),
        wideNumber(ship.at('portLevel'), 'Port level', '1'),
        wideNumber(ship.at('portLevels'), 'Levels of all my ports', 'Only this'),
        wideNumber(ship.at('ships'), 'All ships at sea'))),
    group('Trains', false,
      row(selectField(train.at('relation'), 'Station of',
        [['self', 'My own'], ['team', 'A teammate'], ['ally', 'An ally'], ['other', 'Another']]),
      wideNumber(train.at('citiesVisited'), 'Stops so far'),
      wideNumber(train.at('factories'), 'Factory levels', '1'))),
    group('Levels already owned', false,
      row(Object.entries(OWNED).map(([key, label]) => wideNumber(state.at('owned', key), label)))),
  ];
}

/** @type {Panel['calculate']} */
async function calculate(state, signal) {
  const {owned, ...given} = state.get();
  const request = {train: {}, tradeShip: {}, ...given};
  const results = await batch([
    {route: INCOME, request},
    ...UNITS.map(([unit]) => ({
      route: '/v1/openfront/cost',
      request: {ruleset: request.ruleset, unit, owned: owned?.[ownedKey(unit)], count: 3},
    })),
    ...DISTANCES.map((distance) => ({route: INCOME, request: {...request, tradeShip: {distance}}})),
  ], signal);
  const faults = results.flatMap((result, index) => repoint(result.faults, (pointer) =>
    (pointer === '/owned' ? `/owned/${ownedKey(UNITS[index - 1][0])}` : pointer)));
  if (faults.length > 0) {
    throw new Refusal(faults);
  }
  const replies = results.map(({reply}) => reply);
  const costs = /** @type {Schemas['OpenFrontCostReply'][]} */ (replies.splice(1, UNITS.length));
  const [income, ...voyages] = /** @type {Required<Income>[]} */ (replies);
  const {tradeShip: {gold, meanTicksBetween}, train, summary} = income;
  const clock = await clockOf(income.ruleset);
  const points = voyages.map(({tradeShip}, index) => ({x: DISTANCES[index], y: tradeShip.gold}));
  const view = [
    headline(compact(gold), 'gold a voyage, for each port', summary),
    figures(
      ['Steady income', `${compact(income.goldPerTick * clock.ticksPerSecond)}/s`],
      ['A ship every', meanTicksBetween === null ? 'Never' : clock.time(meanTicksBetween)],
      ['A train stop', compact(train.gold)],
      ['A train, per roll', percent(train.spawnChance)]),
    notes([income, ...costs].flatMap((reply) => reply.notes ?? [])),
    section("A voyage's gold by distance", lineChart({title: 'Tiles sailed'},
      {title: 'Gold', format: compact}, [{label: 'Gold', points}])),
    section('Prices', table('Prices', ['Unit', 'Next', 'Then', 'Then', 'Built in'],
      costs.map(({prices, buildTicks}, index) =>
        [UNITS[index][1], ...prices.map(compact), buildTicks > 0 && clock.time(buildTicks)]))),
  ];
  return {summary, call: {route: INCOME, request}, view};
}

/** @type {Panel<import('./common.js').Rulesets>} */
export const economyPanel = {
  id: 'openfront/economy',
  title: 'Economy',
  purpose: 'What do I earn, and what comes next?',
  example: {
    tradeShip: {distance: 400, ships: 120, portLevel: 2},
    train: {relation: 'ally', factories: 3},
    owned: {city: 2, port: 1},
  },
  load: loadRulesets,
  form,
  calculate,
};
