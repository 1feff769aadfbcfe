// A set is given for one species, and a number of hits or a power for one move. Typing a name
// changes none of that. Once the service knows the name as another's, what was given is put aside
// for the old one, and the new one gets what was put aside for it, or else what is usual for it.
import {batch} from '../api.js';
import {genOf, training} from './generations.js';
import {lookUp, startingSet} from './usual.js';
import {merged, only, same, without, withValue} from '../values.js';

/**
 * @typedef {object} Kind
 * @property {string} key Where the name is.
 * @property {string} route The reference route that knows the names.
 * @property {string[]} belongings The keys that are given for it.
 * @property {(change: Change) => Promise<{set: Typed, notice?: string}>} start What a name gets
 *   that nothing was put aside for.
 * @typedef {{cursor: Cursor, record: Typed, given: Typed, signal: AbortSignal}} Change
 * @typedef {object} Claim What was there before the name was first touched.
 * @property {keyof KINDS} kind
 * @property {string} [owner]
 * @property {object} given
 * @property {string} scale That of its EVs.
 */

const MOST_KEPT = 12;

export const SET_KEYS = ['ability', 'abilityOn', 'item', 'nature', 'evs', 'ivs', 'teraType',
  'isTerastallized', 'nickname', 'gender', 'happiness'];

/** @type {Kind['start']} */
async function startSet({cursor, record, given, signal}) {
  const {set, text} = await startingSet(cursor, record.name, signal);
  // The service has no learnsets for gens 1-2.
  const moves = set.moves?.length ? set.moves : given.moves;
  return {set: {...set, moves}, notice: `${record.name} has ${text}.`};
}

/** @type {Kind['start']} */
async function keepOwnAbility({record: {name, abilities}, given}) {
  const suits = given.ability === undefined || abilities?.some(
    (/** @type {string} */ own) => own.toLowerCase() === given.ability.toLowerCase());
  return suits
    ? {set: given}
    : {set: {}, notice: `${name} does not have ${given.ability}, so that is put aside.`};
}

/** @type {Kind['start']} */
async function startMove({record, given}) {
  const notice = `The hits and the power were not for ${record.name}, so they are put aside.`;
  return {set: {}, notice: same(given, {}) ? undefined : notice};
}

const OF_SPECIES = {key: 'species', route: 'species'};

/** @satisfies {Record<string, Kind>} */
const KINDS = {
  setWithMoves: {...OF_SPECIES, belongings: [...SET_KEYS, 'moves'], start: startSet},
  set: {...OF_SPECIES, belongings: SET_KEYS, start: startSet},
  openSet: {...OF_SPECIES, belongings: ['ability', 'abilityOn'], start: keepOwnAbility},
  move: {key: 'name', route: 'moves', belongings: ['hits', 'overrides'], start: startMove},
};

/**
 * Returns the way for a picker to rename a set or a move.
 * @param {Cursor} cursor
 * @param {keyof KINDS} kind
 * @returns {import('../picker.js').Choose}
 */
export function renaming(cursor, kind) {
  const {key, belongings} = KINDS[kind];
  return (name, manner) => cursor.update((holder) => {
    if (name === holder?.[key]) {
      return holder;
    }
    const {scale} = training(genOf(cursor));
    const claim = holder?.aside?.claim ??
      {kind, owner: holder?.[key], given: only(holder, ...belongings), scale};
    return withValue(withValue(holder, [key], name), ['aside', 'claim'], claim);
  }, manner);
}

/**
 * Returns the sets that were put aside for other species, on the present scale of EVs.
 * @param {Cursor} cursor
 * @returns {{name: string, scale: string, given: Typed}[]}
 */
export function keptFor(cursor) {
  const {scale} = training(genOf(cursor));
  return (cursor.at('aside', 'kept').get() ?? [])
    .filter((/** @type {Typed} */ kept) => kept.scale === scale);
}

/**
 * Returns the records of the new name and of the owner, which may be of a later generation. So may
 * the name, if the generation has just changed: its stand-in must not inherit the claim.
 * @param {Cursor} cursor
 * @param {Claim} claim
 * @param {AbortSignal} signal
 * @returns {Promise<Typed[]>}
 */
async function recordsOf(cursor, {kind, owner = '?'}, signal) {
  const {key, route} = KINDS[kind];
  const path = (/** @type {string} */ name) => `${route}/${encodeURIComponent(name)}`;
  const calls = [cursor.get()[key] ?? '?', owner].flatMap((name) =>
    [lookUp(cursor, path(name)), lookUp(cursor, path(name), {gen: '9'})]);
  const results = await batch(calls, signal);
  const [record, laterRecord, former, laterFormer] = results.map(({reply}) => reply);
  const isNewEra = cursor.store.value.aside?.isNewEra;
  return [record ?? (isNewEra && laterRecord), former ?? laterFormer];
}

/**
 * Settles what belongs to a set or a move, if it was renamed. What the user has edited since stays.
 * @param {Cursor} cursor
 * @param {AbortSignal} signal
 */
export async function settleBelongings(cursor, signal) {
  /** @type {Claim | undefined} */
  const claim = cursor.at('aside', 'claim').get();
  const [record, former] = claim ? await recordsOf(cursor, claim, signal) : [];
  if (!claim || !record) {
    return;
  }
  const {given, scale} = claim;
  const {belongings, start} = KINDS[claim.kind];
  // What was given for a misspelt name is for its mending.
  const stays = former ? former.id === record.id : !same(given, {});
  const known = stays ? {given} : keptFor(cursor).find(({name}) => name === record.name);
  const {set, notice} = known
    ? {set: known.given, notice: undefined}
    : await start({cursor, record, given, signal});
  signal.throwIfAborted();
  const holder = cursor.get();
  const others = (holder.aside.kept ?? []).filter((/** @type {Typed} */ kept) =>
    kept.name !== former?.name || kept.scale !== scale);
  const kept = former && !stays ? [...others, {name: former.name, scale, given}] : others;
  cursor.amend({
    ...without(holder, ...belongings),
    ...merged(given, only(holder, ...belongings), only(set, ...belongings)),
    aside: {...without(holder.aside, 'claim'), kept: kept.slice(-MOST_KEPT)},
  }, notice);
}
