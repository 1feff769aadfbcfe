// The forecast of an attack.
import {batch} from '../api.js';
import {broughtBack, putAside} from '../aside.js';
import {lineChart} from '../charts.js';
import {group} from '../controls.js';
import {button, tag} from '../dom.js';
import {amount, compact, readPercent} from '../numbers.js';
import {without} from '../values.js';
import {figures, headline, notes, section, table} from '../views.js';
import {adopting, assumptions, countField, forecast, loadReference, matchGroup, wideNumber}
  from './common.js';
import {boatAndGold, defenderChips, defenderRows, frontGroup, leastWords, sidesDefaults}
  from './engagement.js';
import {playerAt, playerRows} from './player.js';

const ROUTE = '/v1/openfront/battle';
const DEFENDER = {troops: 50000, maxTroops: 142000, cityLevels: 2};

const OUTCOMES = {
  conquered: 'Conquered',
  targetReached: 'Target reached',
  exhausted: 'Attack runs dry',
  limit: 'Still going',
};

/** @param {Cursor} state */
function attackerGroup(state) {
  const attacker = playerAt(state.at('attacker'));
  const slider = wideNumber(attacker.at('attackPercent'), 'Attack slider %', '100',
    {step: 5, read: readPercent});
  return group('Attacker', false,
    playerRows(attacker, countField(attacker.at('troops'), 'Your troops'), slider),
    tag('p', {class: 'muted small'},
      'Hover over a player in the game, and type what it shows: 80k, 1.2m.'));
}

/** @param {Cursor} state */
function defenderGroup(state) {
  const exists = Boolean(state.at('defender').get());
  const turned = (/** @type {object} */ battle) => (exists
    ? putAside(battle, 'player', 'defender')
    : broughtBack({...battle, defender: DEFENDER}, 'player'));
  const change = button(exists ? 'Attack neutral land' : 'Attack a player',
    () => state.update(turned, {reshape: true}),
    {id: 'neutral', class: 'quiet'});
  return group('Defender', change,
    exists ? defenderRows(state) : tag('p', {class: 'muted'}, 'Nobody: the land is neutral.'),
    defenderChips(state));
}

/**
 * A battle with a target says what it takes. For all of a player's land, `conquest` does.
 * @param {Typed} battle
 * @param {AbortSignal} signal
 * @returns {Promise<{reply?: Reply<'/v1/openfront/conquest'>, faults: Fault[]}>}
 */
async function conquestOf(battle, signal) {
  if (!battle.defender || battle.targetTiles !== undefined) {
    return {faults: []};
  }
  const attacker = without(battle.attacker, 'attackPercent');
  const request = {troopUnits: 'screen', ...battle, attacker};
  const [result] = await batch([{route: '/v1/openfront/conquest', request}], signal);
  return /** @type {Typed} */ (result);
}

/**
 * @param {Reply<typeof ROUTE>} reply
 * @param {(ticks: number) => number} seconds
 */
function charts({series = [], defender}, seconds) {
  const line = (/** @type {string} */ label, /** @type {keyof series[0]} */ key) =>
    ({label, points: series.map((point) => ({x: seconds(point.tick), y: point[key]}))});
  const attack = line('Attack', 'attackerLeft');
  return [
    section('Troops', lineChart({title: 'Seconds'}, {title: 'Troops', format: compact},
      defender ? [attack, line('Defender', 'defenderLeft')] : [attack])),
    section('Tiles taken', lineChart({title: 'Seconds'}, {title: 'Tiles taken', format: compact},
      [line('Tiles', 'tilesTaken')])),
  ];
}

/** @type {Panel['calculate']} */
async function calculate(state, signal) {
  const battle = state.inForce();
  const [{reply, call, clock}, conquest] =
    await Promise.all([forecast(ROUTE, battle, signal), conquestOf(battle, signal)]);
  const {summary, fronts} = reply;
  const {leastTroops} = conquest.reply ?? reply;
  const slider = conquest.reply?.attackPercent;
  const view = [
    headline(OUTCOMES[reply.outcome],
      `${amount(reply.tilesTaken)} tiles in ${clock.time(reply.ticks)}`, summary),
    figures(
      ['You lose', compact(reply.attackerLoss)],
      ['You keep', compact(reply.attackerLeft)],
      reply.defender && ['They lose', compact(reply.defenderLoss)],
      leastTroops !== undefined && ['Least to send', leastWords(leastTroops)],
      typeof slider === 'number' && ['Least slider', `${slider}%`],
      ...boatAndGold(reply)),
    notes(reply.notes),
    fronts && table('Other fronts', ['On a front of', 'Outcome', 'Tiles taken'],
      fronts.map(({frontWidth, outcome, tilesTaken}) =>
        [amount(frontWidth), OUTCOMES[outcome], amount(tilesTaken)])),
    assumptions(reply),
    charts(reply, clock.seconds),
  ];
  return {summary, call, view, faults: conquest.faults, defaults: sidesDefaults(reply)};
}

/** @type {Panel<import('./common.js').Reference>} */
export const battlePanel = {
  id: 'openfront/battle',
  title: 'Battle',
  purpose: 'Will this attack succeed, and at what cost?',
  example: {attacker: {troops: 200000, maxTroops: 260000, cityLevels: 4, attackPercent: 50},
    defender: DEFENDER},
  load: loadReference,
  form: (state, reference) => [
    attackerGroup(state),
    defenderGroup(state),
    frontGroup(state, countField(state.at('targetTiles'), 'Tiles to take', 'All')),
    matchGroup(state, reference),
  ],
  calculate,
  adopt: adopting(ROUTE),
};
