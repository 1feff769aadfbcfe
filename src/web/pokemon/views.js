// Pieces of Pokémon results.
import {box, span, tag} from '../dom.js';

/** @type {Record<string, string>} */
export const STATS = {hp: 'HP', atk: 'Atk', def: 'Def', spa: 'SpA', spd: 'SpD', spe: 'Spe'};

/**
 * Words EVs or IVs as a paste does.
 * @param {Record<string, number | undefined>} spread
 */
export function spreadText(spread) {
  return Object.entries(STATS).filter(([stat]) => spread[stat] !== undefined)
    .map(([stat, name]) => `${spread[stat]} ${name}`).join(' / ');
}

/** @param {string} type */
export function typeBadge(type) {
  return tag('span', {class: 'type', 'data-type': type}, type);
}

/**
 * Words the damage of a move that can do some. It may be stopped at first, as by Disguise.
 * @param {{minPercent: number | null, maxPercent: number | null, max: number | null}} damage
 */
export function percentRange({minPercent, maxPercent, max}) {
  if (!max) {
    return max === null ? 'Varies' : 'Blocked once';
  }
  return minPercent === maxPercent ? `${maxPercent}%` : `${minPercent}–${maxPercent}%`;
}

/**
 * The defender's HP: what is sure to be left, what the roll decides, and what is sure to go,
 * hazards included. There is none if the rolls vary, or a hit is stopped as by Disguise.
 * @param {Reply<'/v1/pokemon/damage'>} reply
 */
export function healthBar({defender, damage, ko, startHP = defender.curHP, notes = []}) {
  const says = (/** @type {string} */ code) => notes.some((note) => note.code === code);
  if (damage.min === null || damage.max === null || says('noDamage')) {
    return undefined;
  }
  const {species, curHP, maxHP} = defender;
  const holdsOn = says('survivesAtFullHP') && damage.rolls.length === 1 && ko.hits !== 1;
  const [least, most] = [damage.max, damage.min].map((lost) =>
    Math.max(holdsOn ? 1 : 0, startHP - lost));
  const left = least === most ? `${most}` : `${least}–${most}`;
  const start = Math.max(curHP, startHP);
  const shares = {'--least': least / maxHP, '--most': most / maxHP, '--start': start / maxHP};
  const origin = startHP === curHP ? '' : `, from ${startHP} as the move lands`;
  return box('health',
    box('heading', tag('strong', {}, species),
      span('muted', `${left} of ${maxHP} HP left${origin}`)),
    tag('div', {class: 'bar', ...shares}, span('lost'), span('rolled'), span('left')));
}
