// The sets that a species is usually given.
import {batch} from '../api.js';
import {genOf} from './generations.js';
import {editable} from './paste.js';
import {without} from '../values.js';

/** @typedef {Reply<'/v1/pokemon/sets/{name}'>} Usage */

/** Stronger moves mostly have a drawback, such as a turn of recharging. */
const MOST_PLAIN_POWER = 100;
const MOST_MOVES = 4;

/**
 * Returns a reference route's address in a cursor's generation.
 * @param {Cursor} cursor
 * @param {string} path
 * @param {Record<string, string | undefined>} keys
 */
export function lookUp(cursor, path, keys = {}) {
  const given = Object.entries({gen: genOf(cursor), ...keys}).filter(([, value]) => value);
  return {route: `/v1/pokemon/${path}?${new URLSearchParams(/** @type {string[][]} */ (given))}`};
}

/**
 * Returns what a species runs in the state's format, or else in whichever format lists it.
 * @param {Cursor} cursor
 * @param {string} species
 * @param {AbortSignal} [signal]
 */
export async function usageOf(cursor, species, signal) {
  const path = `sets/${encodeURIComponent(species)}`;
  const results = await batch([cursor.store.value.format, undefined].map((format) =>
    lookUp(cursor, path, {format})), signal);
  return /** @type {Usage | undefined} */ (results.find(({reply}) => reply)?.reply);
}

/**
 * Returns what a form takes of a named set. A set that is listed under a Mega has the Mega's
 * ability, which its holder gets only by evolving.
 * @param {Schemas['Pokemon']} set
 * @param {string} species
 */
export function belongingsOf(set, species) {
  const isOwn = set.species.toLowerCase() === species.toLowerCase();
  return without(editable(set), 'species', 'level', ...isOwn ? [] : ['ability']);
}

/**
 * Returns a species' strongest plain attack of each of four types, its own types first.
 * @param {Cursor} cursor
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function plainMoves(cursor, name, signal) {
  const results = await batch([lookUp(cursor, `species/${encodeURIComponent(name)}`),
    lookUp(cursor, 'moves', {species: name, limit: '2000'})], signal);
  const [species, page] = /** @type {[Schemas['PokemonSpecies']?, Reply<'/v1/pokemon/moves'>?]} */ (
    results.map(({reply}) => reply));
  const {atk = 0, spa = 0} = species?.baseStats ?? {};
  const attacks = (page?.items ?? [])
    .filter(({basePower}) => basePower > 0 && basePower <= MOST_PLAIN_POWER);
  const merits = (/** @type {typeof attacks[number]} */ {type, category, basePower, accuracy}) => [
    Number(species?.types.some((own) => own === type)),
    Number(category === (atk > spa ? 'Physical' : 'Special')),
    basePower * (accuracy ?? 100) ** 2,
  ];
  attacks.sort((one, other) =>
    merits(other).map((merit, index) => merit - merits(one)[index]).find(Boolean) ?? 0);
  return attacks.filter((move) => attacks.find(({type}) => type === move.type) === move)
    .slice(0, MOST_MOVES).map((move) => ({name: move.name}));
}

/**
 * Returns the usual set of a species, or else a bare one with plain attacks, and what that is.
 * @param {Cursor} cursor
 * @param {string} species
 * @param {AbortSignal} signal
 */
export async function startingSet(cursor, species, signal) {
  const usage = await usageOf(cursor, species, signal);
  if (usage?.format) {
    const month = usage.month ? ` (${usage.month})` : '';
    const text = `its usual set in ${usage.format}${month}`;
    return {set: belongingsOf(usage.sets[0].pokemon, species), text};
  }
  const set = {moves: await plainMoves(cursor, species, signal)};
  return {set, text: 'a bare set, as no format lists it'};
}

/**
 * Writes out a set that a line or a link only names, so that the form shows all of it.
 * @param {Cursor} cursor
 * @param {AbortSignal} signal
 * @param {string[]} unused The keys that the form has no use for.
 */
export async function spellOutSet(cursor, signal, unused = []) {
  const {set: name, species} = cursor.get() ?? {};
  if (typeof name !== 'string') {
    return;
  }
  const usage = await usageOf(cursor, species, signal);
  signal.throwIfAborted();
  const named = usage?.sets.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (named) {
    const given = without(cursor.get(), 'set');
    const unwanted = [
      ...given.evs ? ['nature', 'ivs'] : [],
      ...given.teraType ? ['isTerastallized'] : [],
    ];
    const filling = without(editable(named.pokemon), 'level', ...unwanted, ...unused);
    cursor.amend({...filling, ...given, species: named.pokemon.species,
      moves: given.moves ?? filling.moves});
  }
}
