// An ability is given for one species, and a number of hits or a power for one move. Typing a name
// changes none of them. Once the service knows the name as another's, what does not suit that one
// is put aside, and it comes back with any name that it does suit.
import {batch} from '../api.js';
import {genOf} from './generations.js';
import {isBranch, only, same, without, withValue} from '../values.js';

/**
 * @typedef {object} Kind
 * @property {string} key Where the name is.
 * @property {string[]} belongings The keys that are given for it.
 * @property {(record: Typed, given: Typed) => boolean} suits
 * @property {(record: Typed, given: Typed) => string} excuse
 * @typedef {object} Claim
 * @property {keyof KINDS} kind
 * @property {string} [owner] The name that they were given for.
 * @property {object} given The belongings as the user gave them.
 * @property {object} left What is in force. Anything else there is a later edit of the user's.
 * @property {string} [checked] The last name that they were checked against.
 */

/** By the reference routes that know the names. @satisfies {Record<string, Kind>} */
const KINDS = {
  species: {
    key: 'species',
    belongings: ['ability', 'abilityOn'],
    suits: ({abilities}, {ability}) => abilities?.some(
      (/** @type {string} */ own) => own.toLowerCase() === ability?.toLowerCase()),
    excuse: ({name}, {ability = 'the last ability'}) =>
      `${name} does not have ${ability}, so that is put aside.`,
  },
  moves: {
    key: 'name',
    belongings: ['hits', 'overrides'],
    suits: () => false,
    excuse: ({name}) => `The hits and the power were not for ${name}, so they are put aside.`,
  },
};

/**
 * Returns the claim on what a set or a move holds, unless the user has edited that since.
 * @param {Typed} holder
 * @returns {Claim | undefined}
 */
function claimOn(holder) {
  /** @type {Claim | undefined} */
  const claim = holder?.aside?.claim;
  return claim && same(only(holder, ...KINDS[claim.kind].belongings), claim.left)
    ? claim
    : undefined;
}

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
    const given = only(holder, ...belongings);
    const fresh = same(given, {}) ? undefined : {kind, owner: holder[key], given, left: given};
    return withValue(withValue(holder, [key], name), ['aside', 'claim'], claimOn(holder) ?? fresh);
  }, manner);
}

/**
 * Returns the sets and moves whose names have changed since their claims were checked.
 * @param {Cursor} cursor
 * @returns {{cursor: Cursor, claim: Claim, name: string}[]}
 */
function renamedIn(cursor) {
  const holder = cursor.get();
  if (!isBranch(holder)) {
    return [];
  }
  const claim = claimOn(holder);
  const name = claim && holder[KINDS[claim.kind].key];
  const inner = Object.keys(without(holder, 'aside')).flatMap((key) => renamedIn(cursor.at(key)));
  return name && name !== claim.checked ? [{cursor, claim, name}, ...inner] : inner;
}

/**
 * @param {ReturnType<typeof renamedIn>[number]} renamed
 * @param {Typed} record That of the new name.
 * @param {Typed} [former] That of the owner. What was given for a misspelt name is for its mending.
 */
function settle({cursor, claim, name}, record, former) {
  const {belongings, suits, excuse} = KINDS[claim.kind];
  const owner = former ? claim.owner : name;
  const stays = !former || former.id === record.id || suits(record, claim.given);
  const left = stays ? claim.given : {};
  const holder = {...without(cursor.get(), ...belongings), ...left};
  cursor.amend(withValue(holder, ['aside', 'claim'], {...claim, owner, left, checked: name}),
    stays || same(claim.left, {}) ? undefined : excuse(record, claim.given));
}

/**
 * Settles what belongs to each renamed set and move. A calculation does this first.
 * @param {Cursor} state
 * @param {AbortSignal} signal
 */
export async function settleBelongings(state, signal) {
  const renamed = renamedIn(state);
  if (renamed.length === 0) {
    return;
  }
  const gen = genOf(state);
  // The owner may have been chosen in a later generation; the newest has nearly every name.
  const lookUps = renamed.flatMap(({claim: {kind, owner = '?'}, name}) =>
    [[name, gen], [owner, gen], [owner, '9']].map(([each, era]) =>
      ({route: `/v1/pokemon/${kind}/${encodeURIComponent(each)}?gen=${era}`})));
  const results = await batch(lookUps, signal);
  signal.throwIfAborted();
  renamed.forEach((each, index) => {
    const [record, former, newest] = results.slice(3 * index).map(({reply}) => reply);
    if (record) {
      settle(each, record, former ?? newest);
    }
  });
}
