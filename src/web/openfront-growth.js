// The troop cap, and the way up to it.
import {lineChart} from './charts.js';
import {group, numberField, row} from './controls.js';
import {repointing} from './faults.js';
import {compact, percent} from './numbers.js';
import {adopting, citiesField, clockOf, countField, difficultyField, forecast, playerField,
  rulesetField} from './openfront-common.js';
import {figures, headline, notes, section} from './views.js';

const ROUTE = '/v1/openfront/troops';

/** @type {Panel} */
export const growthPanel = {
  id: 'openfront/growth',
  title: 'Growth',
  purpose: 'When will I have enough troops?',
  emphasis: 'result',
  example: {tiles: 10000, troops: 10000, cityLevels: 2, targetTroops: 80000, seconds: 120},
  form: async (state) => [
    group('You', await rulesetField(state),
      row(countField(state.at('troops'), 'Troops at home', 'As at the start'),
        countField(state.at('tiles'), 'Tiles'), citiesField(state)),
      row(playerField(state), difficultyField(state))),
    group('Looking ahead', false,
      row(countField(state.at('targetTroops'), 'Troops wanted'),
        numberField(state.at('seconds'), 'Seconds to show',
          {size: undefined, step: 10, placeholder: '60'}))),
  ],
  async calculate(state, signal) {
    const {seconds, ...keys} = state.get();
    const {ticksPerSecond} = await clockOf(keys.ruleset);
    const ticks = typeof seconds === 'number' ? seconds * ticksPerSecond : seconds;
    const {reply, call, clock} = await forecast(ROUTE, {ticks, ...keys}, signal)
      .catch(repointing((pointer) => pointer.replace('/ticks', '/seconds')));
    const {series = [], best, maxTroops, ticksToTarget, summary} = reply;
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
        ['Growing now', rate(reply.growthPerTick)],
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
