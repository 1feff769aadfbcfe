// The forecast of an attack.
import {broughtBack, putAside} from '../aside.js';
import {lineChart} from '../charts.js';
import {group, numberField, row, segments, toggle} from '../controls.js';
import {box, button, tag} from '../dom.js';
import {amount, compact} from '../numbers.js';
import {adopting, citiesField, countField, difficultyField, forecast, loadRulesets, playerField,
  rulesetField} from './common.js';
import {figures, headline, notes, section} from '../views.js';

const ROUTE = '/v1/openfront/battle';
const DEFENDER = {troops: 50000, tiles: 20000};

const OUTCOMES = {
  conquered: 'Conquered',
  targetReached: 'Target reached',
  exhausted: 'Attack runs dry',
  limit: 'Still going',
};

/** @param {Cursor} state */
function defenderGroup(state) {
  const defender = state.at('defender');
  const exists = Boolean(defender.get());
  const turned = (/** @type {object} */ battle) => (exists
    ? putAside(battle, 'player', 'defender')
    : broughtBack({...battle, defender: DEFENDER}, 'player'));
  const change = button(exists ? 'Attack neutral land' : 'Attack a player',
    () => state.update(turned, {reshape: true}),
    {id: 'neutral', class: 'quiet'});
  return group('Defender', change, exists
    ? [
      row(countField(defender.at('troops'), 'Troops at home'),
        countField(defender.at('tiles'), 'Tiles'), citiesField(defender)),
      row(playerField(defender), difficultyField(defender)),
    ]
    : tag('p', {class: 'muted'}, 'Nobody: the land is neutral.'),
  box('row chips',
    exists && toggle(defender.at('traitor'), 'Traitor'),
    toggle(state.at('defensePost'), 'Defense post nearby'),
    toggle(state.at('regrowth'), 'Troops regrow', {usually: true})));
}

/** @type {Panel<import('./common.js').Rulesets>} */
export const battlePanel = {
  id: 'openfront/battle',
  title: 'Battle',
  purpose: 'Will this attack succeed, and at what cost?',
  example: {attacker: {troops: 80000, tiles: 30000}, defender: DEFENDER, targetTiles: 10000},
  load: loadRulesets,
  form(state, rulesets) {
    const attacker = state.at('attacker');
    return [
      group('Attacker', rulesetField(state, rulesets),
        row(countField(attacker.at('troops'), 'Troops sent'),
          countField(attacker.at('tiles'), 'Tiles', '1000'), playerField(attacker)),
        tag('p', {class: 'muted small'}, 'Type troops as the game shows them: 80k, 1.2m.')),
      defenderGroup(state),
      group('Front',
        segments(state.at('terrain'), 'Terrain',
          [['plains', 'Plains'], ['highland', 'Highland'], ['mountain', 'Mountain']]),
        row(numberField(state.at('frontWidth'), 'Width in tiles',
          {size: undefined, step: 10, placeholder: '100'}),
        countField(state.at('targetTiles'), 'Tiles to take', 'All that it can'))),
    ];
  },
  async calculate(state, signal) {
    const {reply, call, clock} = await forecast(ROUTE, state.inForce(), signal);
    const {series = [], leastTroops, summary} = reply;
    const hasDefender = Boolean(state.at('defender').get());
    const line = (/** @type {string} */ label, /** @type {keyof series[0]} */ key) =>
      ({label, points: series.map((point) => ({x: clock.seconds(point.tick), y: point[key]}))});
    const attack = line('Attack', 'attackerLeft');
    const view = [
      headline(OUTCOMES[reply.outcome],
        `${amount(reply.tilesTaken)} tiles in ${clock.time(reply.ticks)}`, summary),
      figures(
        ['You lose', compact(reply.attackerLoss)],
        ['You keep', compact(reply.attackerLeft)],
        hasDefender && ['They lose', compact(reply.defenderLoss)],
        leastTroops !== undefined &&
          ['Least to send', leastTroops === null ? 'No army will do' : amount(leastTroops)]),
      notes(reply.notes),
      section('Troops', lineChart({title: 'Seconds'}, {title: 'Troops', format: compact},
        hasDefender ? [attack, line('Defender', 'defenderLeft')] : [attack])),
      section('Tiles taken', lineChart({title: 'Seconds'}, {title: 'Tiles taken', format: compact},
        [line('Tiles', 'tilesTaken')])),
    ];
    return {summary, call, view};
  },
  adopt: adopting(ROUTE),
};
