// Pieces of Pokémon results.
import {box, span, tag} from './dom.js';

/** @type {Record<string, string>} */
export const STATS = {hp: 'HP', atk: 'Atk', def: 'Def', spa: 'SpA', spd: 'SpD', spe: 'Spe'};

/** @param {string} type */
export function typeBadge(type) {
  return tag('span', {class: 'type', 'data-type': type}, type);
}

/** @param {{minPercent: number, maxPercent: number}} damage */
export function percentRange({minPercent, maxPercent}) {
  return minPercent === maxPercent ? `${maxPercent}%` : `${minPercent}–${maxPercent}%`;
}

/**
 * The defender's HP: what is sure to be left, what the roll decides, and what is sure to go.
 * @param {Reply<'/v1/pokemon/damage'>} reply
 */
export function healthBar({defender, damage}) {
  const {species, curHP, maxHP} = defender;
  const [least, most] = [damage.max, damage.min].map((lost) => Math.max(0, curHP - lost));
  const left = least === most ? `${most}` : `${least}–${most}`;
  const shares = {'--least': least / maxHP, '--most': most / maxHP, '--start': curHP / maxHP};
  return box('health',
    box('heading', tag('strong', {}, species), span('muted', `${left} of ${maxHP} HP left`)),
    tag('div', {class: 'bar', ...shares}, span('lost'), span('rolled'), span('left')));
}
