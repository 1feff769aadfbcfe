// A target's resistances, immunities and vulnerabilities. A list in a request replaces the
// monster's own, so the state holds only what the user switched on or off, under `switched`.
import {batch} from '../api.js';
import {chip, chips, numberField, row, slot, toggles} from '../controls.js';
import {rulesOf} from './reference.js';
import {tag} from '../dom.js';
import {without} from '../values.js';

/** @typedef {string | Schemas['DndDefense']} Defence */

const USUAL_AC = 15;

export const DAMAGE_TYPES = ['acid', 'bludgeoning', 'cold', 'fire', 'force', 'lightning',
  'necrotic', 'piercing', 'poison', 'psychic', 'radiant', 'slashing', 'thunder'];

const LISTS = {
  resistances: 'Resistant to',
  immunities: 'Immune to',
  vulnerabilities: 'Vulnerable to',
};

const TRAITS = {
  magicResistance: 'Magic Resistance',
  evasion: 'Evasion',
  undeadFortitude: 'Undead Fortitude',
  greaterMagicResistance: 'Greater Magic Resistance',
};

/** The default of a defence that holds against some attacks only. */
const PARTLY = 'partly';

/** @param {Defence} defence */
const typeOf = (defence) => (typeof defence === 'string' ? defence : defence.type);

/** @param {Defence} defence */
const isPartial = (defence) => typeof defence !== 'string' && Boolean(defence.nonmagical);

/**
 * A toggle that, for a partial defence, goes from the monster's own to whole, to none, and back.
 * @param {Cursor} cursor
 * @param {string} type
 */
function defenceToggle(cursor, type) {
  const input = tag('input', {type: 'checkbox', id: cursor.id});
  cursor.watch((switched) => {
    const value = switched ?? cursor.getDefault();
    input.checked = value === true;
    input.indeterminate = value === PARTLY;
  });
  input.addEventListener('change', () => {
    const own = cursor.getDefault() ?? false;
    const isOwn = own === PARTLY ? cursor.get() === false : input.checked === own;
    cursor.set(isOwn ? undefined : input.checked);
  });
  return chip(cursor, type, input);
}

/** @param {Cursor} target */
export function defenceChips(target) {
  return [
    Object.entries(LISTS).map(([list, caption]) => chips(caption,
      DAMAGE_TYPES.map((type) => defenceToggle(target.at('switched', list, type), type)))),
    slot('partly'),
    chips('Traits', toggles(target, TRAITS)),
    row(numberField(target.at('regeneration', 'amount'), 'Regenerates',
      {placeholder: '0', size: 'large'}),
    numberField(target.at('limitedMagicImmunity'), 'Ignores spells to level', {size: 'large'})),
  ];
}

/**
 * Returns the record of the target's monster. An unknown name is the calculation's to report.
 * @param {Cursor} target
 * @param {AbortSignal} signal
 * @returns {Promise<Typed>}
 */
async function monsterOf(target, signal) {
  const name = target.at('monster').get();
  const route = `/v1/dnd/monsters/${encodeURIComponent(name)}?rules=${rulesOf(target)}`;
  return name && (await batch([{route}], signal))[0].reply;
}

/**
 * @param {Defence[]} own
 * @param {Record<string, boolean>} switched
 */
function switchedList(own, switched) {
  const added = Object.keys(switched).filter((type) => switched[type]);
  return [...own.filter((defence) => !(typeOf(defence) in switched)), ...added];
}

/**
 * Returns the target as a request has it, and what its form shows of the monster's own defences.
 * @param {Cursor} target
 * @param {AbortSignal} signal
 * @returns {Promise<{target: Typed, defaults: Defaults, slots: Outcome['slots']}>}
 */
export async function defendedTarget(target, signal) {
  const given = target.inForce();
  const monster = await monsterOf(target, signal);
  const own = {...monster, ...monster?.traits, ...without(given, ...Object.keys(TRAITS))};
  const regeneration = given?.regeneration &&
    {stoppedBy: monster?.traits?.regeneration?.stoppedBy, ...given.regeneration};
  const lists = Object.entries(given?.switched ?? {}).map(([list, switched]) =>
    [list, switchedList(own[list] ?? [], switched)]);
  const defaults = Object.fromEntries([
    ...Object.keys(TRAITS).map((trait) => [target.at(trait).pointer, own[trait]]),
    [target.at('ac').pointer, monster?.ac ?? USUAL_AC],
    [target.at('hp').pointer, monster?.hp ?? ''],
    [target.at('regeneration', 'amount').pointer, own.regeneration?.amount],
    [target.at('limitedMagicImmunity').pointer, own.limitedMagicImmunity],
    ...Object.keys(LISTS).flatMap((list) => (own[list] ?? []).map((/** @type {Defence} */ each) =>
      [target.at('switched', list, typeOf(each)).pointer, isPartial(each) ? PARTLY : true])),
  ]);
  const legend = Object.values(defaults).includes(PARTLY) &&
    tag('span', {class: 'muted small'}, 'Dashed: against nonmagical attacks only.');
  return {
    target: given && {...without(given, 'switched'), ...Object.fromEntries(lists), regeneration},
    defaults,
    slots: {partly: legend},
  };
}
