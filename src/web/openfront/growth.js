// The troop cap, and the way up to it.
import {lineChart} from '../charts.js';
import {group, row} from '../controls.js';
import {compact, percent} from '../numbers.js';
import {figures, headline, notes, section} from '../views.js';
import {adopting, assumptions, clockOf, countField, forecast, loadReference, matchGroup, spanField}
  from './common.js';
import {playerAt, playerRows, sizeDefaults} from './player.js';

const ROUTE = '/v1/openfront/troops';
const SPANS = [60, 120, 300, 600];

/** @type {Panel<import('./common.js').Reference>} */
export const growthPanel = {
  id: 'openfront/growth',
  title: 'Growth',
  purpose: 'When will I have enough troops?',
  emphasis: 'result',
  example: {troops: 10000, maxTroops: 110000, cityLevels: 2, targetTroops: 80000, seconds: 120},
  load: loadReference,
  form: (state, reference) => [
    group('You', false,
      playerRows(playerAt(state), countField(state.at('troops'), 'Troops at home', 'At start'))),
    group('Looking ahead', false,
      row(countField(state.at('targetTroops'), 'Troops wanted'),
        spanField(state, 'Time to show', SPANS))),
    matchGroup(state, reference),
  ],
  async calculate(state, signal) {
    const {seconds = SPANS[0], ...keys} = state.inForce();
    const {ticksPerSecond} = await clockOf(keys.ruleset);
    const ticks = Math.round(seconds * ticksPerSecond);
    const {reply, call, clock} = await forecast(ROUTE, {ticks, ...keys}, signal);
    const {series = [], best, growthPerTick, ticksToTarget, summary} = reply;
    // The cap of the nearest whole tile may be just under the one that was typed.
    const {maxTroops = reply.maxTroops} = keys;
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
      assumptions(reply),
    ];
    return {summary, call, view, defaults: sizeDefaults('', reply)};
  },
  adopt: adopting(ROUTE),
};
