// The form of attacks, riders and saves that are given as dice.
import {chips, group, numberField, repeated, row, selectField, textField, toggle, toggles}
  from '../controls.js';
import {ABILITIES} from './target.js';
import {box} from '../dom.js';
import {readNumber} from '../numbers.js';

/** @type {import('../controls.js').Choice[]} */
export const POLICIES = [['firstHit', 'Any hit'], ['critOnly', 'Crits only'],
  ['critOrLast', 'A crit, or the last chance']];

const ATTACK_FLAGS = {
  advantage: 'Advantage',
  disadvantage: 'Disadvantage',
  elvenAccuracy: 'Elven Accuracy',
  halflingLuck: 'Halfling Luck',
  powerAttack: '−5/+10',
  greatWeaponFighting: 'Great Weapon Fighting',
  savageAttacker: 'Savage Attacker',
  vex: 'Vex',
  magical: 'Magical',
  ranged: 'Ranged',
  autoCrit: 'Every hit crits',
};

/**
 * Reads the lowest roll that crits, also from `19-20` or `19+`.
 * @param {string} text
 */
function readCritRange(text) {
  return readNumber(text.replace(/(?<=\d)\s*([-–]\s*20|\+)\s*$/, ''), true);
}

/** @param {Cursor} entry */
function usesField(entry) {
  return numberField(entry.at('uses'), 'Per fight', {placeholder: 'Any'});
}

/** @param {Cursor} entry */
function nameAndDamage(entry) {
  return [
    textField(entry.at('name'), 'Name'),
    textField(entry.at('damage'), 'Damage', {size: 'large', placeholder: '2d6+5 [slashing]'}),
  ];
}

/** @param {Cursor} attack */
function attackEditor(attack) {
  return [
    row(nameAndDamage(attack)),
    row(numberField(attack.at('toHit'), 'To hit', {signed: true}),
      numberField(attack.at('count'), 'Attacks', {placeholder: '1'}),
      numberField(attack.at('critRange'), 'Crits on', {placeholder: '20', read: readCritRange}),
      numberField(attack.at('graze'), 'Graze', {placeholder: '0'}),
      textField(attack.at('bonusDice'), 'Dice added to hit', {placeholder: 'Bless: 1d4'})),
    chips('With', toggles(attack, ATTACK_FLAGS)),
  ];
}

/** @param {Cursor} rider */
function riderEditor(rider) {
  return [
    row(nameAndDamage(rider)),
    row(selectField(rider.at('policy'), 'Spent on', POLICIES),
      numberField(rider.at('perTurn'), 'Per turn', {placeholder: 'Any'}),
      usesField(rider)),
  ];
}

/** @param {Cursor} save */
function saveEditor(save) {
  return [
    row(nameAndDamage(save)),
    row(numberField(save.at('dc'), 'DC'),
      selectField(save.at('ability'), 'Ability', Object.entries(ABILITIES), {size: 'small'}),
      selectField(save.at('onSave'), 'On a save', [['half', 'Half damage'], ['none', 'Nothing']]),
      numberField(save.at('targets'), 'Targets', {placeholder: '1'}),
      usesField(save),
      toggle(save.at('magical'), 'Magical', {usually: true})),
  ];
}

/** @param {Cursor} entry */
function automaticEditor(entry) {
  return row(nameAndDamage(entry), numberField(entry.at('count'), 'Times', {placeholder: '1'}),
    usesField(entry));
}

const KINDS = [
  {
    key: 'attacks',
    noun: 'attack',
    most: 16,
    editor: attackEditor,
    fresh: {toHit: 7, damage: '1d6+4'},
  },
  {
    key: 'riders',
    noun: 'rider',
    editor: riderEditor,
    fresh: {name: 'Sneak Attack', damage: '3d6', perTurn: 1},
  },
  {
    key: 'saves',
    noun: 'save',
    editor: saveEditor,
    fresh: {name: 'Fireball', dc: 15, ability: 'dex', damage: '8d6 [fire]'},
  },
  {
    key: 'automatic',
    noun: 'sure hit',
    editor: automaticEditor,
    fresh: {name: 'Magic Missile', damage: '1d4+1 [force]', count: 3},
  },
];

/**
 * @param {Cursor} routine
 * @param {Record<string, object>} samples What a new entry of a list starts as, if not the usual.
 */
export function routineEditor(routine, samples = {}) {
  const lists = KINDS.map(({key, noun, most = 8, editor, fresh}) =>
    repeated(routine.at(key), {noun, most, fresh: samples[key] ?? fresh},
      (entry, title, remove) => group(title, remove, editor(entry))));
  return [lists.map(({items}) => items), box('row', lists.map(({add}) => add))];
}
