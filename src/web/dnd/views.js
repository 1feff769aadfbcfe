// Pieces of D&D results.
import {distributionChart, lineChart} from '../charts.js';
import {fold, tag} from '../dom.js';
import {amount, percent} from '../numbers.js';
import {chanceColumns, figures, headline, notes, section, steps, table} from '../views.js';

/** @param {Schemas['Distribution']} distribution */
export function spreadFigures({min, max, stdDev, percentiles: {p10, p50, p90}}) {
  return figures(
    ['Median', amount(p50)],
    ['Middle 80%', `${amount(p10)} to ${amount(p90)}`],
    ['Range', `${amount(min)} to ${amount(max)}`],
    ['Deviation', amount(stdDev, 2)]);
}

/** @param {string[]} list */
function bullets(list) {
  return tag('ul', {class: 'prose'}, list.map((text) => tag('li', {}, text)));
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string[]} list
 */
export function assumptions(id, title, list) {
  return list.length > 0 && fold(id, title, bullets(list));
}

/** @param {Reply<'/v1/dnd/dpr'>} reply */
function sources({attacks, riders, saves, automatic}) {
  return table('Sources of damage', ['Source', 'Lands', 'Crits', 'Per round'], [
    ...attacks.map(({name, hitChance, critChance, dpr}, index) =>
      [name ?? `Attack ${index + 1}`, percent(hitChance), percent(critChance), amount(dpr, 2)]),
    ...riders.map(({name, meanUses}, index) =>
      [name ?? `Rider ${index + 1}`, `${amount(meanUses, 2)} a fight`, '', 'with its hits']),
    ...saves.map(({name, failChance, dpr}, index) =>
      [name ?? `Save ${index + 1}`, percent(failChance), '', amount(dpr, 2)]),
    ...automatic.map(({name, dpr}, index) =>
      [name ?? `Sure hit ${index + 1}`, percent(1), '', amount(dpr, 2)]),
  ]);
}

/**
 * @param {string} label
 * @param {Pick<Reply<'/v1/dnd/dpr'>, 'byAc'>} reply
 */
export function acLine(label, {byAc = []}) {
  return {label, points: byAc.map(({ac, dpr}) => ({x: ac, y: dpr}))};
}

/**
 * @param {Reply<'/v1/dnd/dpr'> & {assumptions?: string[], byEncounter?: object[]}} reply
 * @param {{outlook?: Child, lines?: import('../charts.js').Series[]}} more What stands under the
 *   headline, and the lines of the chart by Armor Class.
 */
export function fightView(reply, {outlook, lines = [acLine('Damage per round', reply)]} = {}) {
  const {byRound, byEncounter = [], distribution, target, assumptions: assumed = []} = reply;
  const span = byRound.length > 1 ? `${byRound.length} rounds` : 'one round';
  const total = byRound.length > 1 ? `, ${amount(distribution.mean, 2)} in ${span}` : '';
  const reach = byEncounter.length > 1 ? ' over the day' : total;
  return [
    headline(amount(reply.dpr, 2), `damage per round${reach}`, reply.summary),
    outlook,
    notes(reply.notes),
    section(`Damage in ${span}`,
      distributionChart(distribution, 'Damage'), spreadFigures(distribution)),
    target.hp !== undefined && section(`Chance to drop ${amount(target.hp)} hit points`,
      chanceColumns('Round', byRound.map(({killChance = 0}) => killChance))),
    sources(reply),
    new Set(lines[0].points.map(({y}) => y)).size > 1 && section('Damage per round by Armor Class',
      lineChart({title: 'Armor Class'}, {title: 'Damage per round'}, lines)),
    assumed.length > 0 && section('What is assumed', bullets(assumed)),
    steps(reply.steps),
  ];
}
