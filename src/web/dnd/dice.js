// The exact odds of a dice expression.
import {post} from '../api.js';
import {distributionChart} from '../charts.js';
import {chips, group, numberField, row, textField} from '../controls.js';
import {spreadFigures} from './views.js';
import {button, fold, tag} from '../dom.js';
import {amount, percent} from '../numbers.js';
import {figures, headline, notes, table} from '../views.js';

const ROUTE = '/v1/dnd/dice';

const SAMPLES = {
  'Ability score': {expression: '4d6kh3', atLeast: 15},
  'Advantage': {expression: '2d20kh1+5', atLeast: 15},
  'Blessed save': {expression: '1d20+3+1d4', atLeast: 15},
  'Fireball': {expression: '8d6', atLeast: 30},
  'Rerolled 1s and 2s': {expression: '2d6ro<=2+5'},
};

const NOTATION = {
  '4d6kh3, 4d6dl1, 4d6 drop lowest': 'Keep the highest three, or drop the lowest',
  '2d20kl1': 'Disadvantage',
  '2d6ro<=2, 2d6rr1': 'Reroll once, or for as long as it matches',
  '1d6!': 'Roll again on the highest side, and add',
  '8d6mi2': 'No die counts for less than 2',
  '10d10cs>=7': 'Count the dice that show 7 or more',
  '8d6/2, max(1d4, 1d6)': 'Half, rounded down; the higher of two',
};

/** @param {Typed} request */
function conditionOf({atLeast, atMost, exactly}) {
  return [
    atLeast !== undefined && `${atLeast} or more`,
    atMost !== undefined && `${atMost} or less`,
    exactly !== undefined && `exactly ${exactly}`,
  ].filter(Boolean).join(', and ');
}

/** @type {Panel} */
export const dicePanel = {
  id: 'dnd/dice',
  title: 'Dice',
  purpose: 'What are the odds of this roll?',
  emphasis: 'result',
  example: SAMPLES['Ability score'],
  form: (state) => group('Roll', false,
    row(textField(state.at('expression'), 'Dice', {size: 'large'}),
      textField(state.at('versus'), 'Against a roll of', {placeholder: 'None'})),
    row(Object.entries({atLeast: 'At least', atMost: 'At most', exactly: 'Exactly'})
      .map(([key, label]) => numberField(state.at(key), label, {signed: true}))),
    chips('Try', Object.entries(SAMPLES).map(([name, sample]) =>
      button(name, () => state.set(sample, {notice: `${name} took the place of the roll.`}),
        {class: 'token'}))),
    fold('notation', 'How to write dice', table('Notation', ['Write', 'For'],
      Object.entries(NOTATION).map(([text, meaning]) =>
        [tag('code', {}, text), tag('span', {class: 'wraps'}, meaning)])))),
  async calculate(state, signal) {
    const request = state.get();
    const reply = await post(ROUTE, request, signal);
    const {chance, contest, distribution, summary} = reply;
    const view = [
      chance === undefined
        ? headline(amount(distribution.mean, 2), 'on average', summary)
        : headline(percent(chance), `to roll ${conditionOf(request)}`, summary),
      contest && figures(['Wins', percent(contest.win)], ['Ties', percent(contest.tie)],
        ['Loses', percent(contest.lose)]),
      notes(reply.notes),
      distributionChart(distribution, 'Total', request.atLeast),
      spreadFigures(distribution),
    ];
    return {summary, call: {route: ROUTE, request}, view};
  },
  adopt: (route, request) => route === ROUTE && request,
};
