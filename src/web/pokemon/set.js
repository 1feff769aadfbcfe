// The form of one Pokémon.
import {chips, named, numberField, row, selectField, slot, textField, toggle}
  from '../controls.js';
import {box, fold, span} from '../dom.js';
import {picker} from '../picker.js';
import {renaming} from './belongings.js';
import {formatOf, usualLevel} from './formats.js';
import {genOf} from './generations.js';
import {abilitySearch, itemSearch, moveSearch, natureSearch, speciesSearch}
  from './names.js';
import {pasteImport} from './paste.js';
import {setChooser} from './set-chooser.js';
import {individualValues, stageLine, statLine, statTable, trainingLine} from './stat-table.js';
import {STATS} from './views.js';

/** @typedef {import('../controls.js').Choice} Choice */

const TERA_TYPES = ['Bug', 'Dark', 'Dragon', 'Electric', 'Fairy', 'Fighting', 'Fire', 'Flying',
  'Ghost', 'Grass', 'Ground', 'Ice', 'Normal', 'Poison', 'Psychic', 'Rock', 'Steel', 'Stellar',
  'Water'];

/** @type {Choice[]} */
const STATUSES = [[undefined, 'Healthy'], ['brn', 'Burned'], ['par', 'Paralysed'],
  ['psn', 'Poisoned'], ['tox', 'Badly poisoned'], ['slp', 'Asleep'], ['frz', 'Frozen']];

/** @type {Choice[]} */
const BOOSTED_STATS = [[undefined, 'Highest'], ...Object.entries(STATS).slice(1)];

/** Some abilities act unless told not to, and others only when told to. @type {Choice[]} */
const ABILITY_STATES = [[undefined, 'As usual'], [true, 'Yes'], [false, 'No']];

export const MOVE_SLOTS = [0, 1, 2, 3];

/**
 * @param {Cursor} set
 * @param {Parameters<renaming>[1]} kind
 * @param {string} label
 */
function identity(set, kind, label = 'Species') {
  const choose = renaming(set, kind);
  return row(
    picker(set.at('species'), label, speciesSearch(set), {size: 'large', choose}),
    numberField(set.at('level'), 'Level', {placeholder: String(usualLevel(set))}));
}

/** @param {Cursor} set */
function abilityPicker(set) {
  return picker(set.at('ability'), 'Ability', abilitySearch(set),
    {placeholder: formatOf(set) ? 'Most used' : 'Its first'});
}

/** @param {Cursor} set */
function itemPicker(set) {
  return picker(set.at('item'), 'Item', itemSearch(set), {placeholder: 'None'});
}

/** @param {Cursor} set */
function alliesField(set) {
  return numberField(set.at('alliesFainted'), 'Allies down', {placeholder: '0'});
}

/**
 * The switch is there only with a type to change to.
 * @param {Cursor} set
 */
function teraToggle(set) {
  const made = toggle(set.at('isTerastallized'), 'Terastallized', {usually: true});
  const place = span('', made);
  set.watch(({teraType, isTerastallized} = {}) => {
    place.hidden = !teraType && !isTerastallized;
  });
  return place;
}

/**
 * The state of a Pokémon in the battle.
 * @param {Cursor} set
 */
function circumstances(set) {
  return [
    row(selectField(set.at('status'), 'Status', STATUSES),
      selectField(set.at('teraType'), 'Tera type', named(TERA_TYPES, 'None')),
      selectField(set.at('boostedStat'), 'Paradox boost', BOOSTED_STATS),
      selectField(set.at('abilityOn'), 'Ability is active', ABILITY_STATES)),
    box('row chips', teraToggle(set), toggle(set.at('isDynamaxed'), 'Dynamaxed', {reshape: true})),
  ];
}

/**
 * What differs about a Pokémon in one goal or observation.
 * @param {Cursor} self
 */
export function selfEditor(self) {
  return [statTable(self, stageLine(self)), circumstances(self)];
}

/**
 * @param {Cursor} move
 * @param {string} label
 * @param {Cursor} user
 * @param {import('../controls.js').Options & {self?: Cursor}} options `self` is what differs about
 *   the user as it makes this move.
 */
function moveEditor(move, label, user, {self, ...options} = {}) {
  const isDynamaxed = Boolean(self?.at('isDynamaxed').get() ?? user.at('isDynamaxed').get());
  const choose = renaming(move, 'move');
  const flag = (/** @type {string} */ key, /** @type {string} */ text, usually = false) => {
    const chip = toggle(move.at(key), text, {usually});
    chip.querySelector('input')?.setAttribute('aria-label', `${label}: ${text}`);
    return chip;
  };
  // Later generations have Z-moves only in National Dex play.
  const offersZ = genOf(user) === '7' || move.at('useZ').get();
  return box('row move',
    picker(move.at('name'), label, moveSearch(user), {placeholder: label, choose, ...options}),
    flag('isCrit', 'Crit'), offersZ && flag('useZ', 'Z'), flag('useMax', 'Max', isDynamaxed));
}

/**
 * The one move of a goal or an observation.
 * @param {Cursor} move
 * @param {Cursor} user
 * @param {Cursor} [self]
 */
export function strikeEditor(move, user, self) {
  const made = moveEditor(move, 'Move', user, {self});
  made.append(numberField(move.at('hits'), 'Hits', {placeholder: 'Usual'}));
  return made;
}

/** @param {Cursor} set */
function moveDetails(set) {
  const line = (/** @type {string} */ caption, /** @type {string[]} */ ...keys) =>
    chips(caption, MOVE_SLOTS.map((index) =>
      numberField(set.at('moves', index, ...keys), `Move ${index + 1}: ${caption}`,
        {unlabelled: true, placeholder: `#${index + 1}`})));
  return box('move-details stack', line('Hits', 'hits'), line('Power', 'overrides', 'basePower'));
}

/**
 * A whole Pokémon; with `withMoves`, its four moves, and slots for its stats.
 * @param {Cursor} set
 * @param {{withMoves?: boolean, label?: string}} options `label` is that of its species.
 */
export function setEditor(set, {withMoves = false, label} = {}) {
  const statSlots = withMoves &&
    statLine('Stat', (stat) => slot(`${set.pointer}/${stat}`), genOf(set) === '1');
  return [
    identity(set, withMoves ? 'setWithMoves' : 'set', label),
    setChooser(set, withMoves),
    row(abilityPicker(set), itemPicker(set),
      picker(set.at('nature'), 'Nature', natureSearch(set), {placeholder: 'Neutral'})),
    statTable(set, trainingLine(set), stageLine(set), statSlots),
    withMoves && box('moves', MOVE_SLOTS.map((index) =>
      moveEditor(set.at('moves', index), `Move ${index + 1}`, set, {unlabelled: true}))),
    box('folds',
      fold(`${set.id}-more`, 'Status, HP, IVs and more',
        circumstances(set),
        row(numberField(set.at('curHP'), 'HP now', {placeholder: 'Full', lettered: true}),
          alliesField(set),
          numberField(set.at('happiness'), 'Happiness', {placeholder: 'Best'}),
          selectField(set.at('gender'), 'Gender', named(['M', 'F', 'N'], 'Usual'), {size: 'small'}),
          textField(set.at('nickname'), 'Nickname')),
        individualValues(set),
        withMoves && moveDetails(set)),
      pasteImport(set, withMoves ? [] : ['moves'])),
  ];
}

/**
 * A Pokémon whose spread is to be found.
 * @param {Cursor} set
 * @param {{caption: string, placeholder: string, withItem: boolean}} options
 */
export function openSetEditor(set, {caption, placeholder, withItem}) {
  return [
    identity(set, 'openSet'),
    row(abilityPicker(set), withItem && itemPicker(set)),
    statTable(set, trainingLine(set, caption, placeholder)),
    fold(`${set.id}-more`, 'IVs and allies', individualValues(set), row(alliesField(set))),
  ];
}
