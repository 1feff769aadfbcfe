// The least troops that take all of a player's land.
import {lineChart} from '../charts.js';
import {group} from '../controls.js';
import {amount, compact, duration} from '../numbers.js';
import {figures, headline, notes, section} from '../views.js';
import {adopting, assumptions, countField, forecast, loadReference, matchGroup} from './common.js';
import {boatAndGold, defenderChips, defenderRows, frontGroup, leastWords, sidesDefaults}
  from './engagement.js';
import {playerAt, playerRows} from './player.js';

const ROUTE = '/v1/openfront/conquest';

/** @param {Reply<typeof ROUTE>} reply */
function advice({leastTroops, attackPercent, verdict, summary}) {
  const least = leastWords(leastTroops);
  if (leastTroops === null) {
    return headline(least, '', summary);
  }
  if (verdict === 'attack') {
    return headline(`Attack with ${attackPercent}%`, `for the ${least} troops that it takes`,
      summary);
  }
  return verdict
    ? headline('Too few', `for the ${least} troops that it takes`, summary)
    : headline(least, 'troops conquer', summary);
}

/** @type {Panel['calculate']} */
async function calculate(state, signal) {
  const {reply, call} = await forecast(ROUTE, state.inForce(), signal);
  const {series = [], seconds, summary} = reply;
  const points = series.flatMap(({frontWidth: x, leastTroops: y}) => (y === null ? [] : {x, y}));
  const view = [
    advice(reply),
    figures(
      ['Least to send', leastWords(reply.leastTroops)],
      seconds !== null && ['It lasts', duration(seconds)],
      ['Tiles won', amount(reply.defender.tiles)],
      ...boatAndGold(reply)),
    notes(reply.notes),
    points.length > 0 && section('Least to send, by the width of the front',
      lineChart({title: 'Width in tiles'}, {title: 'Troops', format: compact},
        [{label: 'Troops', points}])),
    assumptions(reply),
  ];
  return {summary, call, view, defaults: sidesDefaults(reply)};
}

/** @type {Panel<import('./common.js').Reference>} */
export const conquestPanel = {
  id: 'openfront/conquest',
  title: 'Conquer',
  purpose: 'How much must I send?',
  example: {attacker: {troops: 200000},
    defender: {troops: 50000, maxTroops: 142000, cityLevels: 3}},
  load: loadReference,
  form(state, reference) {
    const attacker = playerAt(state.at('attacker'));
    return [
      group('Defender', false, defenderRows(state), defenderChips(state)),
      group('Attacker', false,
        playerRows(attacker, countField(attacker.at('troops'), 'Your troops', 'Any'))),
      frontGroup(state),
      matchGroup(state, reference),
    ];
  },
  calculate,
  adopt: adopting(ROUTE),
};
