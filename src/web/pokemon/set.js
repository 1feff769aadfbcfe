// The form of one Pokémon.
import {chips, dormant, named, numberField, row, selectField, slot, textField, toggle}
  from '../controls.js';
import {box, fold, span} from '../dom.js';
import {picker} from '../picker.js';
import {renaming} from './belongings.js';
import {genOf, has, training} from './generations.js';
import {abilitySearch, itemSearch, moveSearch, natureSearch, speciesSearch}
  from './names.js';
import {pasteImport} from './paste.js';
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
 * A line of the table of stats.
 * @param {string} caption
 * @param {(stat: string, name: string) => Child} cell
 */
function statLine(caption, cell) {
  return box('stat-line', span('caption', caption),
    Object.entries(STATS).map(([stat, name]) => cell(stat, name) || span('')));
}

/** @param {Child[]} lines */
function statTable(...lines) {
  return row(box('stat-table', statLine('', (_, name) => span('caption', name)), lines));
}

/** @param {Cursor} set */
function stageLine(set) {
  return statLine('Stage', (stat, name) => stat !== 'hp' &&
    numberField(set.at('boosts', stat), `${name} stage`,
      {unlabelled: true, signed: true, placeholder: '0'}));
}

/**
 * @param {Cursor} set
 * @param {string} [caption]
 * @param {string} [placeholder]
 */
function trainingLine(set, caption, placeholder) {
  const {name: scale, usual, step} = training(genOf(set));
  return statLine(caption ?? scale, (stat, name) =>
    numberField(set.at('evs', stat), `${name} ${scale}`,
      {unlabelled: true, step, placeholder: placeholder ?? String(usual)}));
}

/** @param {Cursor} set */
function individualValues(set) {
  const table = statTable(statLine('IVs', (stat, name) =>
    numberField(set.at('ivs', stat), `${name} IV`, {unlabelled: true, placeholder: '31'})));
  table.hidden = !has(genOf(set), 'ivs');
  return table;
}

/**
 * @param {Cursor} set
 * @param {string} label
 */
function identity(set, label = 'Species') {
  const choose = renaming(set, 'species');
  return row(
    picker(set.at('species'), label, speciesSearch(set), {size: 'large', choose}),
    numberField(set.at('level'), 'Level', {placeholder: '100'}));
}

/**
 * The state of a Pokémon in the battle.
 * @param {Cursor} set
 */
function circumstances(set) {
  const [tera, isTera] = [set.at('teraType'), set.at('isTerastallized')];
  return [
    row(selectField(set.at('status'), 'Status', STATUSES),
      selectField(tera, 'Tera type', named(TERA_TYPES, 'None'), {reshape: true}),
      selectField(set.at('boostedStat'), 'Paradox boost', BOOSTED_STATS),
      selectField(set.at('abilityOn'), 'Ability is active', ABILITY_STATES)),
    box('row chips',
      (tera.get() || isTera.get())
        ? toggle(isTera, 'Terastallized', {usually: true})
        : dormant(isTera),
      toggle(set.at('isDynamaxed'), 'Dynamaxed', {reshape: true})),
  ];
}

/**
 * What differs about a Pokémon in one goal or observation.
 * @param {Cursor} self
 */
export function selfEditor(self) {
  return [statTable(stageLine(self)), circumstances(self)];
}

/**
 * @param {Cursor} move
 * @param {string} label
 * @param {Cursor} user
 * @param {import('../controls.js').Options & {self?: Cursor}} options `self` is what differs about
 *   the user as it makes this move.
 */
export function moveEditor(move, label, user, {self, ...options} = {}) {
  const isDynamaxed = Boolean(self?.at('isDynamaxed').get() ?? user.at('isDynamaxed').get());
  const choose = renaming(move, 'moves');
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

/** @param {Cursor} set */
function moveDetails(set) {
  const line = (/** @type {string} */ caption, /** @type {string[]} */ ...keys) =>
    chips(caption, MOVE_SLOTS.map((index) =>
      numberField(set.at('moves', index, ...keys), `Move ${index + 1}: ${caption}`,
        {unlabelled: true, placeholder: `Move ${index + 1}`})));
  return box('move-details stack', line('Hits', 'hits'), line('Power', 'overrides', 'basePower'));
}

/**
 * A whole Pokémon; with `withMoves`, its four moves, and slots for its stats.
 * @param {Cursor} set
 * @param {{withMoves?: boolean, label?: string}} options `label` is that of its species.
 */
export function setEditor(set, {withMoves = false, label} = {}) {
  return [
    identity(set, label),
    row(picker(set.at('ability'), 'Ability', abilitySearch(set), {placeholder: 'Its first'}),
      picker(set.at('item'), 'Item', itemSearch(set), {placeholder: 'None'}),
      picker(set.at('nature'), 'Nature', natureSearch(set), {placeholder: 'Neutral'})),
    statTable(trainingLine(set), stageLine(set),
      withMoves && statLine('Stat', (stat) => slot(`${set.pointer}/${stat}`))),
    withMoves && box('moves', MOVE_SLOTS.map((index) =>
      moveEditor(set.at('moves', index), `Move ${index + 1}`, set, {unlabelled: true}))),
    box('folds',
      fold(`${set.id}-more`, summaryOfMore(set),
        circumstances(set),
        row(numberField(set.at('curHP'), 'HP now', {placeholder: 'Full'}),
          numberField(set.at('alliesFainted'), 'Allies down', {placeholder: '0'}),
          numberField(set.at('happiness'), 'Happiness', {placeholder: 'Best'}),
          selectField(set.at('gender'), 'Gender', named(['M', 'F', 'N'], 'Usual'), {size: 'small'}),
          textField(set.at('nickname'), 'Nickname')),
        individualValues(set),
        withMoves && moveDetails(set)),
      pasteImport(set, withMoves ? [] : ['moves'])),
  ];
}

/**
 * The title of the fold, which says what is set inside it.
 * @param {Cursor} set
 */
function summaryOfMore(set) {
  const title = span('');
  set.watch(({status, teraType, isTerastallized, curHP, happiness, ivs} = {}) => {
    const gen = genOf(set);
    const facts = [
      status && STATUSES.find(([code]) => code === status)?.[1],
      has(gen, 'teraType') && teraType && isTerastallized !== false && `Tera ${teraType}`,
      curHP && `${curHP} HP`,
      has(gen, 'happiness') && happiness !== undefined && `happiness ${happiness}`,
      has(gen, 'ivs') && ivs && 'own IVs',
    ].filter(Boolean);
    title.textContent = facts.length > 0 ? `More: ${facts.join(', ')}` : 'Status, HP, IVs and more';
  });
  return title;
}

/**
 * A Pokémon whose spread is to be found.
 * @param {Cursor} set
 * @param {{caption: string, placeholder: string, withItem: boolean}} options
 */
export function openSetEditor(set, {caption, placeholder, withItem}) {
  return [
    identity(set),
    row(picker(set.at('ability'), 'Ability', abilitySearch(set), {placeholder: 'Its first'}),
      withItem && picker(set.at('item'), 'Item', itemSearch(set), {placeholder: 'None'})),
    statTable(trainingLine(set, caption, placeholder)),
  ];
}
