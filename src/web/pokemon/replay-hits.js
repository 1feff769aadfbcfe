// The hits of a replay as questions for Damage. A set that is not known is taken at its likeliest.
import {batch} from '../api.js';
import {damagePanel} from './damage.js';

/** @typedef {Reply<'/v1/pokemon/replay'>} Replay */

/** @param {Replay['sides'][number]} side */
export function isGiven({pokemon}) {
  return pokemon.some(({stats}) => Object.values(stats).every(({min, max}) => min === max));
}

/** @param {Replay['sides'][number]['pokemon'][number]} member */
function likeliestSet({species, item, ability, candidates: [likeliest]}) {
  return {
    species,
    item: item ?? likeliest?.item ?? undefined,
    ability: ability ?? likeliest?.ability ?? undefined,
    nature: likeliest?.nature,
    evs: likeliest?.evs,
  };
}

/**
 * Returns for each hit the state of Damage that repeats it, if there is one.
 * @param {{log: string[], team?: string}} request
 * @param {Replay} reply
 * @param {AbortSignal} signal
 */
export async function hitStates({log, team}, reply, signal) {
  const teams = Object.fromEntries(reply.sides.map((side) =>
    [side.id, team && isGiven(side) ? team : side.pokemon.map(likeliestSet)]));
  const [again] = await batch([{route: '/v1/pokemon/replay', request: {log, teams}}], signal);
  const lines = /** @type {Replay | undefined} */ (again.reply)?.hits.map(({line}) => line) ?? [];
  const calls = [...new Set(lines)].filter(Boolean)
    .map((text) => ({route: '/v1/query', request: {text}}));
  const results = calls.length > 0 ? await batch(calls, signal) : [];
  return lines.map((line) => {
    const {route, request} = /** @type {Partial<Reply<'/v1/query'>>} */ (
      results[calls.findIndex((call) => call.request.text === line)]?.reply ?? {});
    return route && damagePanel.adopt?.(route, request);
  });
}
