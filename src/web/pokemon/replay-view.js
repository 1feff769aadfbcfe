// The result of a replay: each Pokémon's bounds and likely sets, and then each hit.
import {linkTo} from '../address.js';
import {box, fold, span, tag} from '../dom.js';
import {percent} from '../numbers.js';
import {isGiven} from './replay-hits.js';
import {spreadText, STATS} from './views.js';
import {figures, headline, notes, section, table} from '../views.js';

/** @typedef {import('./replay-hits.js').Replay} Replay */

const CANDIDATES_SHOWN = 3;

/** @param {Replay['sides'][number]['pokemon'][number]['candidates'][number]} candidate */
function candidateLine({nature, evs, item, ability, share}) {
  const spent = Object.fromEntries(Object.entries(evs).filter(([, value]) => value > 0));
  const words = [nature, spreadText(spent), item ?? 'no item', ability].filter(Boolean);
  return tag('li', {}, span('', words.join(', ')), ' ', tag('strong', {}, percent(share)));
}

/** @param {Replay['sides'][number]['pokemon'][number]} member */
function memberView({species, item, ability, teraType, moves, stats, candidates}) {
  const seen = [item, ability, teraType && `Tera ${teraType}`, moves.join(' / ')].filter(Boolean);
  const bounds = Object.entries(stats).map(([stat, {min, max}]) =>
    /** @type {[string, Child]} */ ([STATS[stat], min === max ? min : `${min}–${max}`]));
  return box('candidate dossier',
    box('heading', tag('h3', {}, species), span('muted small', seen.join(' · '))),
    figures(...bounds),
    tag('ul', {class: 'verdicts small'}, candidates.slice(0, CANDIDATES_SHOWN).map(candidateLine)));
}

/** @param {Replay['sides'][number]} side */
function sideView(side) {
  const members = side.pokemon.map(memberView);
  return isGiven(side)
    ? fold(`side-${side.id}`, `Your side, ${side.id}`, members)
    : section(`What ${side.id} has`, box('', members));
}

/**
 * @param {Replay} reply
 * @param {unknown[]} states Those of Damage, for the hits that it can repeat.
 */
function hitsView({hits}, states) {
  const hasGames = hits.some(({game}) => game > 1);
  const rows = hits.map(({game, turn, attacker, defender, move, reason}, index) => {
    const words = `${attacker.species}'s ${move} on ${defender.species}`;
    const state = /** @type {object | undefined} */ (states[index]);
    return [
      [state ? tag('a', {href: linkTo({panel: 'pokemon/damage', state})}, words) : words,
        reason && span('muted small', ` Not used: ${reason}`)],
      hasGames ? `${turn} of game ${game}` : turn,
    ];
  });
  return hits.length > 0 && section('Hits', table('Hits', ['Hit', 'Turn'], rows),
    tag('p', {class: 'muted small'},
      'A hit opens in Damage. A Pokémon that is not yours has the likeliest set shown above; ' +
      'where none is shown it has no EVs, so the damage may differ from what was seen.'));
}

/**
 * @param {Replay} reply
 * @param {unknown[]} states
 */
export function replayView(reply, states) {
  const used = reply.hits.filter((hit) => hit.used).length;
  const sides = reply.sides.toSorted((one, other) => Number(isGiven(one)) - Number(isGiven(other)));
  return [
    headline(used, used === 1 ? 'hit read' : 'hits read', reply.summary),
    notes(reply.notes), sides.map(sideView), hitsView(reply, states),
  ];
}
