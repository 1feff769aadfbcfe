// Whether a bomb gets through, and what it does.
import {group, numberField, repeated, row, segments} from '../controls.js';
import {box, span, tag} from '../dom.js';
import {amount, compact} from '../numbers.js';
import {without} from '../values.js';
import {figures, headline, notes, table} from '../views.js';
import {adopting, assumptions, countField, forecast, loadReference, matchGroup} from './common.js';
import {nukeMap, pointAt} from './map.js';
import {playerAt, playerRows, SIZES, sizeDefaults} from './player.js';

const ROUTE = '/v1/openfront/nuke';
const MOST_SAMS = 12;
/** A new SAM stands this far from the target, in tiles. */
const NEW_SAM_DISTANCE = 110;

/** @type {import('../controls.js').Choice[]} */
const BOMBS = [['atomBomb', 'Atom'], ['hydrogenBomb', 'Hydrogen'], ['mirvWarhead', 'MIRV warhead']];

/**
 * Returns the place on a ring round the target that is furthest from every SAM.
 * @param {Cursor} state
 */
function freePlace(state) {
  const target = pointAt(state.at('to'));
  const taken = Object.keys(state.at('sams').get() ?? [])
    .map((key) => pointAt(state.at('sams', key)));
  const ring = Array.from({length: MOST_SAMS}, (_, index) => 2 * Math.PI * index / MOST_SAMS)
    .map((angle) => ({
      x: Math.round(target.x + NEW_SAM_DISTANCE * Math.cos(angle)),
      y: Math.round(target.y + NEW_SAM_DISTANCE * Math.sin(angle)),
    }));
  const room = ring.map(({x, y}) =>
    Math.min(...taken.map((sam) => Math.hypot(sam.x - x, sam.y - y))));
  return ring[room.indexOf(Math.max(...room))];
}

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
function form(state, reference) {
  const victim = playerAt(state.at('victim'));
  const sams = repeated(state.at('sams'),
    {noun: 'SAM', most: MOST_SAMS, fresh: () => freePlace(state)},
    (sam, title, remove) =>
      placeRow(sam, title, numberField(sam.at('level'), 'Level', {placeholder: '1'}), remove));
  return [
    group('Launch', false,
      row(segments(state.at('unit'), 'Bomb', BOMBS),
        segments(state.at('arc'), 'Arc', [['up', 'Arc up'], ['down', 'Arc down']])),
      placeRow(state.at('from'), 'Silo'),
      placeRow(state.at('to'), 'Target')),
    group('Enemy SAMs', false, sams.items, box('row', sams.add)),
    group('Victim', false, playerRows(victim, countField(victim.at('troops'), 'Troops at home'),
      countField(victim.at('tilesHit'), 'Tiles in the crater'))),
    matchGroup(state, reference),
  ];
}

/**
 * A victim with neither troops nor a size is nobody.
 * @param {Typed} launch
 */
function requestOf(launch) {
  const hasVictim = ['troops', ...SIZES].some((key) => launch.victim?.[key] !== undefined);
  return hasVictim ? launch : without(launch, 'victim');
}

/** @type {Panel<import('./common.js').Reference>} */
export const nukePanel = {
  id: 'openfront/nuke',
  title: 'Nukes',
  purpose: 'Does my bomb get through?',
  emphasis: 'result',
  example: {
    from: {x: 90, y: 300},
    to: {x: 540, y: 230},
    sams: [{x: 490, y: 150, level: 2}, {x: 310, y: 280}],
    victim: {troops: 90000, maxTroops: 150000, cityLevels: 1},
  },
  load: loadReference,
  form,
  async calculate(state, signal) {
    const {reply, call, clock} = await forecast(ROUTE, requestOf(state.inForce()), signal);
    const {intercepted, salvo, flightTicks, sams = [], victim, summary} = reply;
    const remedy = salvo ? `launch ${salvo} together to land one` : '';
    const view = [
      // Below a summary, whose length changes, the map would move under the pointer.
      nukeMap(state, reply),
      headline(intercepted ? 'Shot down' : 'It lands', intercepted && remedy, summary),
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
      assumptions(reply),
    ];
    const defaults = {...sizeDefaults('/victim', victim), '/victim/tilesHit': victim?.tilesHit};
    return {summary, call, view, defaults};
  },
  adopt: adopting(ROUTE),
};
