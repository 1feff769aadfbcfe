// The result of two sets: every move at a glance, and the chosen one in full.
import {box, button, fold, span, tag} from '../dom.js';
import {percent} from '../numbers.js';
import {healthBar, percentRange, typeBadge} from './views.js';
import {ViewCursor} from '../state.js';
import {chanceColumns, figures, headline, meter, notes, section, steps} from '../views.js';

/**
 * @typedef {Reply<'/v1/pokemon/damage'>} Damage
 * @typedef {{use: import('./damage.js').Use, reply: Damage}} Line
 */

/**
 * Returns why a move has no damage and no KO to show, if it has neither.
 * @param {Damage} reply
 */
function absence({damage, ko, move}) {
  if (damage.max === null) {
    return percentRange(damage);
  }
  if (damage.max > 0 || ko.hits) {
    return undefined;
  }
  return move.category === 'Status' ? 'Status' : 'No damage';
}

/**
 * @param {Cursor} state
 * @param {Line} line
 * @param {boolean} isChosen
 */
function moveButton(state, {use, reply}, isChosen) {
  const {move, damage} = reply;
  return button([
    span('name', move.name), ' ',
    span('range', absence(reply) ?? percentRange(damage)),
    meter(0, (damage.minPercent ?? 0) / 100, (damage.maxPercent ?? 0) / 100),
  ], () => new ViewCursor(state).set(use), {
    id: `use-${use.side}-${use.slot}`,
    class: 'use',
    'data-type': move.type,
    'aria-pressed': String(isChosen),
  });
}

/**
 * @param {Cursor} state
 * @param {Line[]} lines
 * @param {Line} chosen
 */
function moveLists(state, lines, chosen) {
  return box('uses', ['attacker', 'defender'].map((side) => {
    const own = lines.filter(({use}) => use.side === side);
    if (own.length === 0) {
      return false;
    }
    const {species, speed} = own[0].reply.attacker;
    const name = state.at(side, 'nickname').get() ?? species;
    return box('', box('heading', tag('h2', {}, name), span('muted', `${speed} Spe`)),
      own.map((line) => moveButton(state, line, line === chosen)));
  }));
}

/**
 * @param {{reply?: unknown, faults: Fault[]}} result
 * @param {{text: string}[]} said The notes that are shown already.
 */
function oddsView({reply, faults}, said = []) {
  const odds = /** @type {Reply<'/v1/pokemon/odds'> | undefined} */ (reply);
  return section('True odds of a KO',
    odds && chanceColumns('Turn', odds.byTurn.map(({koChance}) => koChance)),
    tag('p', {class: 'muted small'}, odds
      ? 'Counts misses, critical hits, hazards, berries and the end of each turn.'
      : faults[0].detail),
    notes(odds?.notes?.filter(({text}) => said.every((note) => note.text !== text))));
}

/**
 * @param {Cursor} state
 * @param {Line[]} lines
 * @param {Line} chosen
 * @param {{reply?: unknown, faults: Fault[]}} odds
 */
export function damageView(state, lines, chosen, odds) {
  const {reply} = chosen;
  const {damage, move, ko, attacker, defender, movesFirst, recoil, recovery} = reply;
  const lacking = absence(reply);
  const first = {attacker: attacker.species, defender: defender.species, tie: 'Speed tie'};
  return [
    moveLists(state, lines, chosen),
    box('section stack',
      headline(lacking ?? percentRange(damage), !lacking && ko.text, reply.summary),
      !lacking && healthBar(reply),
      notes(reply.notes)),
    !lacking && [
      oddsView(odds, reply.notes),
      figures(
        ['Type', [typeBadge(move.type), ` ×${move.effectiveness}`]],
        ['Accuracy', percent(move.accuracy)],
        ['Crit', percent(move.critChance)],
        ['Moves first', first[movesFirst]],
        recoil && ['Recoil', recoil.text],
        recovery && ['Recovery', recovery.text]),
      box('folds', steps(reply.steps), fold('rolls', 'Every roll',
        damage.rolls.map((rolls) => tag('p', {class: 'small'}, rolls.join(', '))))),
    ],
  ];
}
