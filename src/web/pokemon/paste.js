// Fills a set from a Showdown paste.
import {batch} from '../api.js';
import {pasteField} from '../controls.js';
import {box, button, fill, fold} from '../dom.js';
import {corrected, faultMessage} from '../faults.js';
import {keepButton, parsing} from './teams.js';
import {only, without} from '../values.js';
import {notes} from '../views.js';

/**
 * Returns a set as the form holds it, in which each move is an object.
 * @param {Typed} set
 */
export function editable(set) {
  const whole = typeof set === 'string' ? {species: set} : set;
  const moves = whole.moves?.map((/** @type {Typed} */ move) =>
    (typeof move === 'string' ? {name: move} : move));
  return {...whole, moves};
}

/**
 * A paste is read as it arrives, and each of its sets becomes a button that loads it. The text
 * stays with the set, so that one team can be tried member by member.
 * @param {Cursor} set
 * @param {string[]} unused The keys of a set that this form has no use for.
 */
export function pasteImport(set, unused) {
  const draft = set.at('aside', 'paste');
  const field = pasteField(draft, 'A set or a team, as Showdown exports it', 6);
  const outcome = box('stack');
  draft.watch(async (paste = '') => {
    // The buttons of the text that was there before must not pass for this one's.
    outcome.inert = true;
    const call = parsing(set, paste);
    const [{reply, faults}] = paste.trim() === '' ? [{faults: []}] : await batch([call])
      .catch(({message}) => [{reply: undefined, faults: [{pointer: '', detail: message}]}]);
    if (paste === (draft.get() ?? '')) {
      const parsed = /** @type {Reply<'/v1/pokemon/teams/parse'> | undefined} */ (reply);
      outcome.inert = false;
      fill(outcome, parsed && offer(set, parsed, unused), faults.map((fault) =>
        faultMessage(fault, (suggestion) => {
          field.querySelector('textarea')?.focus();
          draft.set(corrected(paste, fault, suggestion));
        })));
    }
  });
  return fold(`${draft.id}-fold`, 'Import a paste', field, outcome,
    box('row', keepButton(draft)));
}

/**
 * @param {Cursor} set
 * @param {Reply<'/v1/pokemon/teams/parse'>} parsed
 * @param {string[]} unused
 */
function offer(set, parsed, unused) {
  const buttons = parsed.teams.flatMap(({team}) => team).map((member) => {
    const name = member.nickname ?? member.species;
    return button(`Use ${name}`, () => {
      document.getElementById(set.at('species').id)?.focus();
      const {level, aside} = set.get();
      set.set({level, ...without(editable(member), ...unused), aside: only(aside, 'paste')},
        {reshape: true, notice: `${name} took the place of the set.`});
    }, {class: 'token'});
  });
  return [box('row chips', buttons), notes(parsed.notes)];
}
