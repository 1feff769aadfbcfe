// What every D&D fight has: the rules, the rounds and the target.
import {get} from '../api.js';
import {restOf} from '../combobox.js';
import {group, numberField, row, segments, selectField} from '../controls.js';
import {defenceChips, defendedTarget} from './defences.js';
import {rulesOf} from './reference.js';
import {fold} from '../dom.js';
import {picker} from '../picker.js';

/** @type {Record<string, string>} */
export const ABILITIES = {str: 'Str', dex: 'Dex', con: 'Con', int: 'Int', wis: 'Wis', cha: 'Cha'};

/** The span of the charts by Armor Class. */
export const AC_RANGE = [10, 25];

/** @param {Cursor} state */
export function rulesField(state) {
  return segments(state.at('rules'), 'Rules', [[2014, '2014 rules'], [2024, '2024 rules']],
    {reshape: true});
}

/** @param {Cursor} target */
export function monsterPicker(target) {
  /** @type {import('../picker.js').Search} */
  const search = async (q) => {
    const page = await get('/v1/dnd/monsters', {rules: rulesOf(target), q, limit: 40});
    const options = page.items.map(({name, cr, ac, hp}) =>
      ({value: name, detail: `CR ${cr > 0 && cr < 1 ? `1/${1 / cr}` : cr} · AC ${ac} · ${hp} hp`}));
    return [...options, ...restOf(page)];
  };
  return picker(target.at('monster'), 'Monster', search, {size: 'large', placeholder: 'None'});
}

/**
 * Returns a state as a request has it, and what its form shows of the target.
 * @param {Cursor} state
 * @param {AbortSignal} signal
 */
export async function fightOf(state, signal) {
  const {target, ...shown} = await defendedTarget(state.at('target'), signal);
  return {fight: {...state.inForce(), target}, shown};
}

/** @param {Cursor} day */
function dayFields(day) {
  return [
    numberField(day.at('encounters'), 'Fights a day', {placeholder: '1'}),
    numberField(day.at('shortRests'), 'Short rests', {placeholder: '0'}),
  ];
}

/**
 * @param {Cursor} state
 * @param {{hasDay?: boolean}} options A day shares a character's resources among its fights.
 */
export function targetGroup(state, {hasDay} = {}) {
  const target = state.at('target');
  return group('Target', rulesField(state),
    row(monsterPicker(target),
      numberField(target.at('ac'), 'AC', {placeholder: 'Usual'}),
      numberField(target.at('hp'), 'Hit points', {placeholder: 'Usual'}),
      selectField(target.at('cover'), 'Cover',
        [[undefined, 'None'], ['half', 'Half'], ['threeQuarters', 'Three quarters']]),
      numberField(state.at('rounds'), 'Rounds', {placeholder: '1'}),
      hasDay && dayFields(state.at('day'))),
    fold('defences', 'Saves and defences',
      row(Object.entries(ABILITIES).map(([key, name]) =>
        numberField(target.at('saveBonuses', key), `${name} save`, {signed: true}))),
      defenceChips(target)));
}
