// What one spell deals.
import {batch, get, post} from '../api.js';
import {restOf} from '../combobox.js';
import {chips, group, named, numberField, row, selectField, toggles} from '../controls.js';
import {picker} from '../picker.js';
import {DAMAGE_TYPES} from './defences.js';
import {rulesOf} from './reference.js';
import {AC_RANGE, fightOf, targetGroup} from './target.js';
import {fightView} from './views.js';

const ROUTE = '/v1/dnd/spell';

/**
 * @param {Cursor} cursor
 * @param {string} label
 */
export function spellPicker(cursor, label) {
  /** @type {import('../picker.js').Search} */
  const search = async (q) => {
    const page = await get('/v1/dnd/spells', {rules: rulesOf(cursor), q, limit: 200});
    return [...page.items.map(({name, level}) =>
      ({value: name, detail: level > 0 ? `level ${level}` : 'cantrip'})), ...restOf(page)];
  };
  return picker(cursor, label, search, {size: 'large', placeholder: 'None'});
}

/**
 * Returns what applied in place of the empty boxes, by the spell's record and what it became.
 * @param {Cursor} state
 * @param {Reply<typeof ROUTE>} reply
 * @param {AbortSignal} signal
 */
async function usualCasting(state, {request}, signal) {
  const name = encodeURIComponent(state.at('spell').get());
  const route = `/v1/dnd/spells/${name}?rules=${rulesOf(state)}`;
  const [{reply}] = await batch([{route}], signal);
  const spell = /** @type {Schemas['DndSpell'] | undefined} */ (reply);
  const {attacks, saves} = /** @type {Typed} */ (request);
  return {
    '/slotLevel': spell?.level || 'None',
    '/damageType': spell?.damageTypes?.[0],
    '/toHit': attacks?.[0]?.toHit,
    '/dc': saves?.[0]?.dc,
  };
}

/** @type {Panel} */
export const spellPanel = {
  id: 'dnd/spell',
  title: 'Spells',
  purpose: 'What does this spell deal?',
  example: {spell: 'Fireball', target: {monster: 'Ogre'}},
  form: (state) => [
    group('Spell', false,
      row(spellPicker(state.at('spell'), 'Spell'),
        numberField(state.at('slotLevel'), 'Slot level'),
        numberField(state.at('targets'), 'Targets', {placeholder: '1'})),
      row(numberField(state.at('casterLevel'), 'Your level', {placeholder: 'Least'}),
        numberField(state.at('modifier'), 'Modifier', {placeholder: 'Usual', signed: true}),
        numberField(state.at('toHit'), 'To hit', {placeholder: 'Usual', signed: true}),
        numberField(state.at('dc'), 'Save DC', {placeholder: 'Usual'}),
        selectField(state.at('damageType'), 'Damage type', named(DAMAGE_TYPES, 'Its own'))),
      chips('Its attack rolls have',
        toggles(state, {advantage: 'Advantage', disadvantage: 'Disadvantage'}))),
    targetGroup(state),
  ],
  async calculate(state, signal) {
    const {fight, shown} = await fightOf(state, signal);
    const request = {acRange: AC_RANGE, ...fight};
    const reply = await post(ROUTE, {...request, explain: true}, signal);
    const {slots, defaults} = shown;
    return {
      summary: reply.summary,
      call: {route: ROUTE, request},
      view: fightView(reply),
      slots,
      defaults: {...defaults, ...await usualCasting(state, reply, signal)},
    };
  },
  adopt: (route, request) => route === ROUTE && request,
};
