// Teams as pastes: reading them, and keeping the user's own in the browser from visit to visit.
import {batch, Refusal} from '../api.js';
import {dormant, pasteField, row, slot} from '../controls.js';
import {box, button} from '../dom.js';
import {repoint} from '../faults.js';
import {chooser} from '../picker.js';
import {keep, recall} from '../storage.js';
import {genOf, has} from './generations.js';
import {spreadText} from './views.js';
import {without} from '../values.js';

/** @typedef {Reply<'/v1/pokemon/teams/parse'>} Parsed */

const MOST_TEAMS = 50;

/** @returns {string[]} The newest is first. */
function keptTeams() {
  return recall('teams', 'localStorage') ?? [];
}

/**
 * Returns the call that reads a paste in a state's generation and format.
 * @param {Cursor} cursor
 * @param {string} paste
 * @param {number} [level] That of a set which states none.
 */
export function parsing(cursor, paste, level) {
  const gen = genOf(cursor);
  const {format} = cursor.store.value;
  const request = {gen, format, level: has(gen, 'level') ? level : undefined, paste};
  return {route: '/v1/pokemon/teams/parse', request};
}

/**
 * Returns the kept teams that can be read in a state's generation, each with its sets.
 * @param {Cursor} cursor
 */
async function readKept(cursor) {
  const pastes = keptTeams();
  const calls = pastes.map((paste) => parsing(cursor, paste));
  const results = calls.length > 0 ? await batch(calls) : [];
  return results.flatMap(({reply}, index) =>
    (reply ? [{paste: pastes[index], team: /** @type {Parsed} */ (reply).team}] : []));
}

/**
 * Returns the sets of the team that was kept last.
 * @param {Cursor} cursor
 */
export async function keptMembers(cursor) {
  return (await readKept(cursor))[0]?.team ?? [];
}

/**
 * A button that keeps a paste in the browser, or forgets it if it is kept.
 * @param {Cursor} paste
 */
export function keepButton(paste) {
  const isKept = () => keptTeams().includes(paste.get());
  const show = () => {
    made.textContent = isKept() ? 'Forget this team' : 'Keep this team';
    made.disabled = !paste.get()?.trim();
  };
  const made = button('', () => {
    const others = keptTeams().filter((other) => other !== paste.get());
    const teams = isKept() ? others : [paste.get(), ...others];
    keep('teams', teams.slice(0, MOST_TEAMS), 'localStorage');
    show();
  }, {id: `${paste.id}-keep`, class: 'add', title: 'A kept team stays in this browser'});
  paste.watch(show);
  return made;
}

/**
 * A box for a team, with a choice where it holds several.
 * @param {Cursor} state
 * @param {string} key
 * @param {string} label
 * @param {{isOwn?: boolean, rows?: number}} options The user's own can be kept.
 */
export function teamField(state, key, label, {isOwn, rows} = {}) {
  const paste = state.at(key);
  const kept = chooser(`${paste.id}-kept`, 'Use a kept team', async () =>
    (await readKept(state)).map((each) => ({
      label: each.team.map(({species}) => species).join(', '),
      take: () => paste.set(each.paste, {notice: 'A kept team took the place of the paste.'}),
    })));
  return [
    row(pasteField(paste, label, rows)),
    slot(`teams/${key}`), dormant(state.at('picks', key)),
    isOwn && box('row keeping', kept, keepButton(paste)),
  ];
}

/**
 * @param {Cursor} pick
 * @param {Parsed['teams']} teams
 * @param {number} picked
 */
function teamButtons(pick, teams, picked) {
  return teams.length > 1 && box('row chips', teams.map(({name}, index) =>
    button(name ?? `Team ${index + 1}`, () => pick.set(index || undefined),
      {id: `${pick.id}-${index}`, class: 'token', 'aria-pressed': String(index === picked)})));
}

/**
 * Reads the pastes at some keys of a state. With the state's `usual`, the usual set of each species
 * fills in what its paste leaves out.
 * @param {Cursor} state
 * @param {string[]} keys
 * @param {AbortSignal} signal
 */
export async function readTeams(state, keys, signal) {
  const {level, usual} = state.get();
  const results = await batch(keys.map((key) =>
    parsing(state, state.at(key).get() ?? '', level)), signal);
  const faults = results.flatMap((result, index) =>
    repoint(result.faults, (pointer) => pointer.replace('/paste', `/${keys[index]}`)));
  if (faults.length > 0) {
    throw new Refusal(faults);
  }
  const read = results.map(({reply}, index) => {
    const {teams, notes = []} = /** @type {Parsed} */ (reply);
    const pick = state.at('picks', keys[index]);
    const picked = teams[pick.get()] ? pick.get() : 0;
    const team = teams[picked].team.map((set) => (usual ? {...set, set: 'usual'} : set));
    return {team, notes, slot: [`teams/${keys[index]}`, teamButtons(pick, teams, picked)]};
  });
  return {
    teams: read.map(({team}) => team),
    notes: read.flatMap(({notes}) => notes),
    slots: Object.fromEntries(read.map((each) => each.slot)),
  };
}

/**
 * Returns a set as Showdown exports it.
 * @param {Typed} set
 */
export function pasteOf({species, item, ability, level, evs, ivs, nature, moves = []}) {
  return [
    item ? `${species} @ ${item}` : species,
    ability && `Ability: ${ability}`,
    level && `Level: ${level}`,
    evs && `EVs: ${spreadText(evs)}`,
    nature && `${nature} Nature`,
    ivs && `IVs: ${spreadText(ivs)}`,
    ...moves.map((/** @type {string} */ move) => `- ${move}`),
  ].filter(Boolean).join('\n');
}

/**
 * Returns the state that repeats a request's teams, unless a paste cannot say all that they hold.
 * @param {Typed} request
 * @param {string[]} keys
 */
export function adoptTeams(request, keys) {
  const sets = keys.flatMap((key) => request[key]);
  const usual = sets[0].set === 'usual' || undefined;
  const canBePasted = (/** @type {Typed} */ set) => set.set === (usual && 'usual') &&
    Object.keys(without(set, 'species', 'set', 'item', 'ability', 'level', 'evs', 'ivs', 'nature',
      'moves')).length === 0 && !set.moves?.some((/** @type {Typed} */ move) => move.name);
  const pastes = keys.map((key) => [key, request[key].map(pasteOf).join('\n\n')]);
  return sets.every(canBePasted) && {...request, ...Object.fromEntries(pastes), usual};
}
