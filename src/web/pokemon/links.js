// Links from a goal or an observation to the same two Pokémon in Damage.
import {linkTo} from '../address.js';
import {tag} from '../dom.js';
import {editable} from './paste.js';
import {only} from '../values.js';

/**
 * @param {Child} label
 * @param {Typed} request That of the whole question, for its generation and format.
 * @param {Typed} strike A goal or an observation. The side that it lacks is `pokemon`.
 * @param {Typed} pokemon
 */
export function damageLink(label, request, strike, pokemon) {
  const own = {...pokemon, ...strike.self};
  const state = {
    ...only(request, 'gen', 'format'),
    ...only(strike, 'field', 'activate', 'turns'),
    attacker: editable({...strike.attacker ?? own, moves: [strike.move]}),
    defender: editable(strike.defender ?? own),
  };
  return tag('a', {href: linkTo({panel: 'pokemon/damage', state})}, label);
}

/**
 * Returns a goal or an observation of a typed line as a form holds it.
 * @param {Typed} strike
 * @param {string} key What the form calls the other Pokémon.
 */
export function editableStrike({attacker, defender, target, move, ...rest}, key) {
  const other = editable(attacker ?? defender ?? target);
  return {...rest, [key]: other, move: typeof move === 'string' ? {name: move} : move};
}
