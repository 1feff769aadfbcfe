// Fills a set from a Showdown paste.
import {batch} from './api.js';
import {box, button, fill, fold, tag} from './dom.js';
import {corrected, faultMessage} from './faults.js';
import {genOf} from './pokemon-generations.js';
import {without} from './state.js';
import {notes} from './views.js';

/**
 * Pastes outlive their form, so that one team can be tried set by set.
 * @type {Map<string, string>}
 */
const drafts = new Map();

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
 * A paste is read as it arrives, and each of its sets becomes a button that loads it.
 * @param {Cursor} set
 * @param {string[]} unused The keys of a set that this form has no use for.
 */
export function pasteImport(set, unused) {
  const id = `${set.id}-paste`;
  const area = tag('textarea', {id, rows: 6, spellcheck: 'false'}, drafts.get(id));
  const outcome = box('stack');
  const read = async () => {
    const paste = area.value;
    drafts.set(id, paste);
    const call = {route: '/v1/pokemon/teams/parse', request: {gen: genOf(set), paste}};
    const [{reply, faults}] = paste.trim() === '' ? [{faults: []}] : await batch([call])
      .catch(({message}) => [{reply: undefined, faults: [{pointer: '', detail: message}]}]);
    if (paste === area.value) {
      const parsed = /** @type {Reply<'/v1/pokemon/teams/parse'> | undefined} */ (reply);
      fill(outcome, parsed && offer(set, parsed, unused), faults.map((fault) =>
        faultMessage(fault, (suggestion) => {
          area.value = corrected(paste, fault, suggestion);
          area.focus();
          read();
        })));
    }
  };
  area.addEventListener('input', read);
  read();
  return fold(`${id}-fold`, 'Import a paste',
    box('field', tag('label', {for: id}, 'A set or a team, as Showdown exports it'), area),
    outcome);
}

/**
 * @param {Cursor} set
 * @param {Reply<'/v1/pokemon/teams/parse'>} parsed
 * @param {string[]} unused
 */
function offer(set, parsed, unused) {
  const buttons = parsed.teams.flatMap(({team}) => team).map((member) =>
    button(`Use ${member.nickname ?? member.species}`, () => {
      document.getElementById(set.at('species').id)?.focus();
      set.set(without(editable(member), ...unused), {reshape: true});
    }, {class: 'token'}));
  return [box('row chips', buttons), notes(parsed.notes)];
}
