// The troop cap, and the way up to it.
import {lineChart} from '../charts.js';
import {group, row, selectField} from '../controls.js';
import {compact, percent} from '../numbers.js';
import {adopting, citiesField, clockOf, countField, difficultyField, forecast, loadRulesets,
  playerField, rulesetField} from './common.js';
import {figures, headline, notes, section} from '../views.js';

const ROUTE = '/v1/openfront/troops';

/** @type {import('../controls.js').Choice[]} */
const SPANS = [[60, '1 minute'], [120, '2 minutes'], [300, '5 minutes'], [600, '10 minutes']];

/** @type {Panel<import('./common.js').Rulesets>} */
export const growthPanel = {
  id: 'openfront/growth',
  title: 'Growth',
  purpose: 'When will I have enough troops?',
  emphasis: 'result',
  example: {tiles: 10000, troops: 10000, cityLevels: 2, targetTroops: 80000, seconds: 120},
  load: loadRulesets,
  form: (state, rulesets) => [
    group('You', rulesetField(state, rulesets),
      row(countField(state.at('troops'), 'Troops at home', 'As at the start'),
        countField(state.at('tiles'), 'Tiles'), citiesField(state)),
      row(playerField(state), difficultyField(state))),
    group('Looking ahead', false,
      row(countField(state.at('targetTroops'), 'Troops wanted'),
        selectField(state.at('seconds'), 'Time to show', SPANS))),
  ],
  async calculate(state, signal) {
    const {seconds = SPANS[0][0], ...keys} = state.get();
    const {ticksPerSecond} = await clockOf(keys.ruleset);
    const ticks = seconds * ticksPerSecond;
    const {reply, call, clock} = await forecast(ROUTE, {ticks, ...keys}, signal);
    const {series = [], best, growthPerTick, maxTroops, ticksToTarget, summary} = reply;
    const rate = (/** @type {number} */ perTick) => `${compact(perTick * ticksPerSecond)}/s`;
    const points = series.map(({tick, troops}) => ({x: clock.seconds(tick), y: troops}));
    const cap = points.map(({x}) => ({x, y: maxTroops}));
    const view = [
      ticksToTarget === undefined
        ? headline(compact(maxTroops), 'troops at most', summary)
        : headline(ticksToTarget === null ? 'Out of reach' : clock.time(ticksToTarget),
          `for ${compact(keys.targetTroops)} troops`, summary),
      figures(
        ['Cap', compact(maxTroops)],
        growthPerTick < 0
          ? ['Lost at once', compact(Math.min(-growthPerTick, series[0].troops))]
          : ['Growing now', rate(growthPerTick)],
        ['Fastest growth', rate(best.growthPerTick)],
        ['Fastest at', `${compact(best.troops)} (${percent(best.ratio)})`]),
      notes(reply.notes),
      section('Troops at home', lineChart({title: 'Seconds'}, {title: 'Troops', format: compact},
        [{label: 'Troops', points}, {label: 'Cap', points: cap}])),
    ];
    return {summary, call, view};
  },
  adopt: adopting(ROUTE),
};
