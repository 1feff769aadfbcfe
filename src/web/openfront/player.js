// A player, as the game's screen shows them.
import {broughtBack, putAside} from '../aside.js';
import {row, selectField, shownWhile} from '../controls.js';
import {readPercent} from '../numbers.js';
import {countField, wideNumber} from './common.js';
import {RuledCursor} from '../ruled.js';

/** A request takes a player's size in one of these ways. */
export const SIZES = ['maxTroops', 'landPercent', 'tiles'];

/**
 * The size that was typed last counts, and only a nation has a difficulty.
 * @type {import('../ruled.js').Rule}
 */
function settlePlayer(after, before) {
  if (after.type !== before.type) {
    return after.type === 'nation'
      ? broughtBack(after, 'nation')
      : putAside(after, 'nation', 'difficulty');
  }
  const size = SIZES.find((key) => after[key] !== before[key]);
  if (!size) {
    return after;
  }
  const settled = after[size] === undefined
    ? broughtBack(after, size)
    : putAside(after, size, ...SIZES.filter((other) => other !== size));
  return settled ?? {};
}

/**
 * Returns the cursor for a player's controls. With all of them empty, the player is still there.
 * @param {Cursor} cursor
 */
export function playerAt(cursor) {
  return new RuledCursor(cursor, settlePlayer);
}

/** @param {Cursor} player */
export function typeField(player) {
  return selectField(player.at('type'), 'Player',
    [['human', 'Human'], ['nation', 'Nation'], ['bot', 'Bot']]);
}

/**
 * A link may bring a difficulty without a nation, and then it is shown too.
 * @param {Cursor} player
 */
function difficultyField(player) {
  return shownWhile(player, (value) => value?.type === 'nation' || Boolean(value?.difficulty),
    selectField(player.at('difficulty'), 'Difficulty',
      [['medium', 'Medium'], ['easy', 'Easy'], ['hard', 'Hard'], ['impossible', 'Impossible']]));
}

/**
 * The rows of a player: what hovering over them shows, and then the other ways to give their size.
 * @param {Cursor} player From `playerAt`.
 * @param {Child} troops The field for the troops.
 * @param {Child[]} more
 */
export function playerRows(player, troops, ...more) {
  return [
    row(troops, countField(player.at('maxTroops'), 'Troop cap'),
      wideNumber(player.at('cityLevels'), 'City levels', ''), typeField(player),
      difficultyField(player)),
    row(wideNumber(player.at('landPercent'), 'Or land %', '', {read: readPercent}),
      countField(player.at('tiles'), 'Or tiles'), more),
  ];
}

/**
 * Returns what a reply worked out for a player, to show in the boxes that were left empty.
 * @param {string} pointer
 * @param {{tiles: number, cityLevels: number}} [size]
 * @returns {Defaults}
 */
export function sizeDefaults(pointer, size) {
  return {[`${pointer}/tiles`]: size?.tiles, [`${pointer}/cityLevels`]: size?.cityLevels};
}
