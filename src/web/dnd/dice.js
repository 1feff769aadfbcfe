// The exact odds of a dice expression.
import {post} from '../api.js';
import {distributionChart} from '../charts.js';
import {chips, group, numberField, row, textField} from '../controls.js';
import {spreadFigures} from './views.js';
import {button} from '../dom.js';
import {amount, percent} from '../numbers.js';
import {headline, notes} from '../views.js';

const ROUTE = '/v1/dnd/dice';

const SAMPLES = {
  'Ability score': {expression: '4d6kh3', atLeast: 15},
  'Advantage': {expression: '2d20kh1+5', atLeast: 15},
  'Blessed save': {expression: '1d20+3+1d4', atLeast: 15},
  'Fireball': {expression: '8d6', atLeast: 30},
  'Rerolled 1s and 2s': {expression: '2d6ro<3+5'},
};

/** @type {Panel} */
export const dicePanel = {
  id: 'dnd/dice',
  title: 'Dice',
  purpose: 'What are the odds of this roll?',
  emphasis: 'result',
  example: SAMPLES['Ability score'],
  form: (state) => group('Roll', false,
    row(textField(state.at('expression'), 'Dice', {size: 'large'}),
      numberField(state.at('atLeast'), 'At least', {signed: true})),
    chips('Try', Object.entries(SAMPLES).map(([name, sample]) =>
      button(name, () => state.set(sample, {notice: `${name} took the place of the roll.`}),
        {class: 'token'})))),
  async calculate(state, signal) {
    const request = state.get();
    const reply = await post(ROUTE, request, signal);
    const {chance, distribution, summary} = reply;
    const view = [
      chance === undefined
        ? headline(amount(distribution.mean, 2), 'on average', summary)
        : headline(percent(chance), `to roll ${request.atLeast} or more`, summary),
      notes(reply.notes),
      distributionChart(distribution, 'Total', request.atLeast),
      spreadFigures(distribution),
    ];
    return {summary, call: {route: ROUTE, request}, view};
  },
  adopt: (route, request) => route === ROUTE && request,
};
