// A table of pairings, each coloured by its strongest move.
import {linkTo} from '../address.js';
import {segments} from '../controls.js';
import {box, span, tag} from '../dom.js';
import {ViewCursor} from '../state.js';
import {table} from '../views.js';

/**
 * One pairing, which opens in Damage.
 * @param {object} state That of Damage.
 * @param {{isTaken: boolean, heat: number, title?: string}} look `heat` is a share of the HP.
 * @param {Child[]} lines The first is its figure, and the last says who is faster.
 */
export function heatCell(state, {isTaken, heat, title}, [figure, ...lines]) {
  return tag('a', {
    class: isTaken ? 'cell taken' : 'cell',
    href: linkTo({panel: 'pokemon/damage', state}),
    title,
    '--heat': Math.min(1, heat),
  }, tag('strong', {}, figure), lines.map((line) => [' ', span('', line)]));
}

/**
 * @param {Cursor} state Its `view` says whether damage is dealt or taken.
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function heatMap(state, headings, rows) {
  const map = box('heat-map', table('Heat map', headings, rows),
    headings.length > 3 && span('muted small sideways', 'Scroll sideways for the rest.'));
  return [
    box('heading', tag('h2', {}, 'The strongest move in each pairing'),
      segments(new ViewCursor(state), 'Damage', [[undefined, 'Dealt'], ['taken', 'Taken']])),
    map,
  ];
}

/** @param {Schemas['Pokemon']} set */
export function nameOf(set) {
  return set.nickname ?? set.species;
}
