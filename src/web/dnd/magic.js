// The spells that a character casts or keeps running, and its slots.
import {named, numberField, row, selectField, shownWhile, textField} from '../controls.js';
import {DAMAGE_TYPES} from './defences.js';
import {spellPicker} from './spell.js';
import {readNumber} from '../numbers.js';

/**
 * Returns a character's magic as the form holds it: each spell is an object, and slots are text.
 * @param {Typed} character
 */
export function editableMagic({spell, concentration, slots}) {
  const spelled = (/** @type {Typed} */ name) => (typeof name === 'string' ? {name} : name);
  return {
    spell: spelled(spell),
    concentration: spelled(concentration),
    slots: Array.isArray(slots) ? slots.join(', ') : slots,
  };
}

/**
 * Returns the same as a request has it. What was set for a spell waits until there is one again.
 * @param {Typed} character
 */
export function askedMagic({spell, concentration, slots}) {
  const chosen = (/** @type {Typed} */ choice) =>
    (choice?.name || typeof choice === 'string' ? choice : undefined);
  const counts = slots?.trim() && !/^\s*(unlimited|day)\s*$/i.test(slots) &&
    slots.split(/[\s,;/]+/).filter(Boolean);
  return {
    spell: chosen(spell),
    concentration: chosen(concentration),
    slots: counts
      ? counts.map((/** @type {string} */ count) => readNumber(count, true))
      : slots?.trim() || undefined,
  };
}

/**
 * @param {Cursor} spell
 * @param {Child} choice The control for its name.
 * @param {HTMLElement[]} more
 */
function spellRow(spell, choice, ...more) {
  const details = [
    numberField(spell.at('slotLevel'), 'Slot level', {placeholder: 'Lowest'}),
    numberField(spell.at('targets'), 'Targets', {placeholder: 'Usual'}),
    ...more,
  ];
  return row(choice, details.map((field) => shownWhile(spell.at('name'), Boolean, field)));
}

/**
 * @param {Cursor} character
 * @param {import('./reference.js').Edition} edition
 */
export function magicRows(character, edition) {
  const spell = character.at('spell');
  const running = character.at('concentration');
  return [
    spellRow(spell, spellPicker(spell.at('name'), 'Spell, while slots last'),
      numberField(spell.at('uses'), 'Most a fight', {placeholder: 'All'}),
      selectField(spell.at('damageType'), 'Damage type', named(DAMAGE_TYPES, 'Its own'))),
    spellRow(running,
      selectField(running.at('name'), 'Concentrating on', named(edition.concentration, 'Nothing'))),
    row(textField(character.at('slots'), 'Slots left',
      {placeholder: 'All. Or from level 1 up: 4, 2. Or unlimited'})),
  ];
}
