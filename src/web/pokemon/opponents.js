// The controls that the questions about a whole format share.
import {numberField, row, toggle} from '../controls.js';
import {box} from '../dom.js';
import {listPicker} from '../picker.js';
import {speciesSearch} from './names.js';

/** @param {Cursor} state */
export function opponentsRow(state) {
  const top = numberField(state.at('top'), 'Most used', {placeholder: '50'});
  state.at('opponents').watch((named) => {
    top.hidden = Boolean(named);
  });
  return row(listPicker(state.at('opponents'), 'Only these', speciesSearch(state), 'Any'), top);
}

/** @param {Cursor} state */
export function usualToggle(state) {
  const hint = 'A bare name gets its most used ability, item, spread and moves';
  return box('row chips', toggle(state.at('usual'), 'Fill gaps from the usual sets', {hint}));
}

/**
 * Returns a request in which an opponent that is only a species is its name.
 * @param {Typed} request
 */
export function adoptOpponents(request) {
  const opponents = request.opponents?.map((/** @type {Typed} */ opponent) =>
    (Object.keys(opponent).join() === 'species' ? opponent.species : opponent));
  return {...request, opponents};
}
