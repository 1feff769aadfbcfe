// What Battle and Conquer share: the defender, the front, and the figures of a boat and of gold.
import {broughtBack, putAside} from '../aside.js';
import {group, row, segments, shownWhile, toggle} from '../controls.js';
import {box} from '../dom.js';
import {amount, compact, duration} from '../numbers.js';
import {isBranch} from '../values.js';
import {countField, wideNumber} from './common.js';
import {playerAt, playerRows, sizeDefaults} from './player.js';
import {RuledCursor} from '../ruled.js';

/** @type {[string, string][]} */
const TERRAINS = [['plains', 'Plains'], ['highland', 'Highland'], ['mountain', 'Mountain']];

/** A choice is known by its text, so this one stands for any object. @type {Typed} */
const MIX = {plains: 1, mountain: 1};

/**
 * A mix waits while one terrain is chosen, and is still a mix with all its boxes empty.
 * @type {import('../ruled.js').Rule}
 */
function settleTerrain(after, before) {
  if (!isBranch(before.terrain)) {
    return isBranch(after.terrain) ? broughtBack(after, 'mix') : after;
  }
  const base = typeof after.terrain === 'string' ? putAside(before, 'mix', 'terrain') : after;
  return {...base, terrain: after.terrain ?? {}};
}

/**
 * @param {Cursor} state
 * @param {Child[]} more
 */
export function frontGroup(state, ...more) {
  const terrain = new RuledCursor(state, settleTerrain).at('terrain');
  const parts = TERRAINS.map(([key, name]) =>
    wideNumber(terrain.at(key), `${name} parts`, '0', {fractional: true}));
  return group('Front', false,
    segments(terrain, 'Terrain', [...TERRAINS, [MIX, 'Mix']]),
    shownWhile(terrain, isBranch, row(parts)),
    row(wideNumber(state.at('frontWidth'), 'Width in tiles', '100', {step: 10}), more,
      wideNumber(state.at('boat', 'distance'), 'Tiles by boat', 'By land', {step: 10}),
      wideNumber(state.at('falloutRatio'), 'Fallout, 0 to 1', 'None', {fractional: true})));
}

/** @param {Cursor} state */
export function defenderRows(state) {
  const defender = playerAt(state.at('defender'));
  return playerRows(defender, countField(defender.at('troops'), 'Troops at home'),
    countField(defender.at('gold'), 'Gold'));
}

/** @param {Cursor} state */
export function defenderChips(state) {
  const defender = playerAt(state.at('defender'));
  return box('row chips',
    Boolean(defender.get()) && toggle(defender.at('traitor'), 'Traitor'),
    toggle(state.at('defensePost'), 'Defense post nearby'),
    toggle(state.at('regrowth'), 'Troops regrow', {usually: true}));
}

/** @typedef {Reply<'/v1/openfront/battle' | '/v1/openfront/conquest'>} Engagement */

/** @param {Engagement} reply */
export function sidesDefaults({attacker, defender}) {
  return {...sizeDefaults('/attacker', attacker), ...sizeDefaults('/defender', defender)};
}

/**
 * Words the least troops, rounded up so that they are enough.
 * @param {number | null} troops
 */
export function leastWords(troops) {
  return troops === null ? 'No army will do' : amount(Math.ceil(troops));
}

/**
 * @param {Engagement} reply
 * @returns {Parameters<typeof import('../views.js').figures>}
 */
export function boatAndGold({boat, conquestGold, defender}) {
  return [
    conquestGold !== undefined && ['Gold won', compact(conquestGold)],
    boat && ['At sea', duration(boat.seconds)],
    boat && defender && ['They have on landing', compact(boat.defenderTroops)],
    typeof boat?.retreatLoss === 'number' && ['Turning back loses', compact(boat.retreatLoss)],
  ];
}
