// The form of what every D&D fight has: the rules, the rounds and the target.
import {get} from './api.js';
import {chips, group, listToggles, numberField, row, segments, toggles} from './controls.js';
import {fold} from './dom.js';
import {picker} from './picker.js';
import {without} from './state.js';

/** @type {Record<string, string>} */
export const ABILITIES = {str: 'Str', dex: 'Dex', con: 'Con', int: 'Int', wis: 'Wis', cha: 'Cha'};

/** The span of the charts by Armor Class. */
export const AC_RANGE = [10, 25];

const DAMAGE_TYPES = ['acid', 'bludgeoning', 'cold', 'fire', 'force', 'lightning', 'necrotic',
  'piercing', 'poison', 'psychic', 'radiant', 'slashing', 'thunder'];

/**
 * Returns the edition of the state that a cursor is in.
 * @param {Cursor} cursor
 */
export function rulesOf(cursor) {
  return String(cursor.store.value.rules ?? 2014);
}

/** @param {Cursor} state */
function rulesField(state) {
  return segments(state.at('rules'), 'Rules', [[2014, '2014 rules'], [2024, '2024 rules']],
    {reshape: true});
}

/** @param {Cursor} target */
function monsterPicker(target) {
  /** @type {import('./picker.js').Search} */
  const search = async (q) => {
    const {items} = await get('/v1/dnd/monsters', {rules: rulesOf(target), q, limit: 40});
    return items.map(({name, cr, ac, hp}) =>
      ({value: name, detail: `CR ${cr > 0 && cr < 1 ? `1/${1 / cr}` : cr} · AC ${ac} · ${hp} hp`}));
  };
  return picker(target.at('monster'), 'Monster', search, {
    size: 'large',
    placeholder: 'None',
    choose: (monster) => target.set({...without(target.get(), 'ac', 'hp'), monster}),
  });
}

/**
 * Returns what the target's empty fields came to.
 * @param {Schemas['DndResolvedTarget']} target
 */
export function targetDefaults({ac, hp}) {
  return {'/target/ac': ac, '/target/hp': hp};
}

/** @param {Cursor} state */
export function targetGroup(state) {
  const target = state.at('target');
  return group('Target', rulesField(state),
    row(monsterPicker(target),
      numberField(target.at('ac'), 'AC', {placeholder: 'Usual'}),
      numberField(target.at('hp'), 'Hit points', {placeholder: 'Usual'}),
      numberField(state.at('rounds'), 'Rounds', {placeholder: '1'})),
    fold('defences', "Saves and defences, in place of the monster's",
      row(Object.entries(ABILITIES).map(([key, name]) =>
        numberField(target.at('saveBonuses', key), `${name} save`, {signed: true}))),
      chips('Resistant to', listToggles(target.at('resistances'), DAMAGE_TYPES)),
      chips('Immune to', listToggles(target.at('immunities'), DAMAGE_TYPES)),
      chips('Vulnerable to', listToggles(target.at('vulnerabilities'), DAMAGE_TYPES)),
      chips('Traits', toggles(target, {magicResistance: 'Magic Resistance', evasion: 'Evasion'}))));
}
