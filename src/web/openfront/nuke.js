// Whether a bomb gets through, and what it does.
import {group, numberField, repeated, row, segments} from '../controls.js';
import {box, span, tag} from '../dom.js';
import {amount, compact} from '../numbers.js';
import {adopting, citiesField, countField, forecast, loadRulesets, rulesetField}
  from './common.js';
import {nukeMap} from './map.js';
import {figures, headline, notes, table} from '../views.js';

const ROUTE = '/v1/openfront/nuke';

/**
 * @param {Cursor} place
 * @param {string} name
 * @param {Child[]} more
 */
function placeRow(place, name, ...more) {
  const axis = (/** @type {string} */ key) =>
    numberField(place.at(key), key, {step: 10, signed: true});
  return tag('div', {class: 'row place', role: 'group', 'aria-label': name},
    span('caption', name), axis('x'), axis('y'), more);
}

/** @type {Panel['form']} */
function form(state, rulesets) {
  const victim = state.at('victim');
  const sams = repeated(state.at('sams'), {noun: 'SAM', most: 12, fresh: {x: 520, y: 120}},
    (sam, title, remove) =>
      placeRow(sam, title, numberField(sam.at('level'), 'Level', {placeholder: '1'}), remove));
  return [
    group('Launch', rulesetField(state, rulesets),
      row(segments(state.at('unit'), 'Bomb', [['atomBomb', 'Atom'], ['hydrogenBomb', 'Hydrogen']]),
        segments(state.at('arc'), 'Arc', [['up', 'Arc up'], ['down', 'Arc down']])),
      placeRow(state.at('from'), 'Silo'),
      placeRow(state.at('to'), 'Target')),
    group('Enemy SAMs', false, sams.items, box('row', sams.add)),
    group('Victim', false,
      row(countField(victim.at('troops'), 'Troops at home'),
        countField(victim.at('tiles'), 'Tiles'), citiesField(victim))),
  ];
}

/** @type {Panel<import('./common.js').Rulesets>} */
export const nukePanel = {
  id: 'openfront/nuke',
  title: 'Nukes',
  purpose: 'Does my bomb get through?',
  emphasis: 'result',
  example: {
    from: {x: 90, y: 300},
    to: {x: 540, y: 230},
    sams: [{x: 490, y: 150, level: 2}, {x: 310, y: 280}],
    victim: {troops: 90000, tiles: 40000},
  },
  load: loadRulesets,
  form,
  async calculate(state, signal) {
    const {reply, call, clock} = await forecast(ROUTE, state.get(), signal);
    const {intercepted, salvo, flightTicks, sams = [], victim, summary} = reply;
    const remedy = salvo ? `launch ${salvo} together to land one` : '';
    const view = [
      headline(intercepted ? 'Shot down' : 'It lands', intercepted && remedy, summary),
      nukeMap(state, reply),
      figures(
        flightTicks !== null && ['In flight', clock.time(flightTicks)],
        ['Blast radius', `${reply.innerRadius} to ${reply.outerRadius}`],
        victim && ['Kills, if it lands', compact(victim.deaths)],
        victim && ['Tiles lost', amount(victim.tilesHit)]),
      notes(reply.notes),
      sams.length > 0 && table('SAMs', ['SAM', 'Range', 'Intercepts'], sams.map((sam, index) => [
        `SAM ${index + 1}`,
        amount(sam.range, 1),
        sam.interceptTick === null
          ? (sam.intercepts ? 'Yes' : 'No')
          : `After ${clock.time(sam.interceptTick)}`,
      ])),
    ];
    return {summary, call, view};
  },
  adopt: adopting(ROUTE),
};
