// What a Showdown battle proves about each Pokémon.
import {faultsOf, post, Refusal} from '../api.js';
import {group, named, pasteField, repeated, row, selectField} from '../controls.js';
import {box, tag} from '../dom.js';
import {repointing} from '../faults.js';
import {EXAMPLE_LOG, EXAMPLE_TEAM} from './replay-example.js';
import {allFormats, loadFormats} from './formats.js';
import {hitStates} from './replay-hits.js';
import {replayView} from './replay-view.js';
import {teamField} from './teams.js';
import {RuledCursor} from '../ruled.js';
import {without} from '../values.js';

const ROUTE = '/v1/pokemon/replay';
const MOST_GAMES = 5;
/** The service takes no larger body. */
const MOST_BYTES = 2 ** 20;

/**
 * Puts the texts of some files in the place of the games.
 * @param {Cursor} games
 * @param {File[]} files
 */
async function takeFiles(games, files) {
  const chosen = files.toSorted((one, other) => one.lastModified - other.lastModified);
  const logs = await Promise.all(chosen.map((file) => file.slice(0, MOST_BYTES + 1).text()));
  if (logs.length > 0) {
    const names = chosen.map(({name}) => name).join(', ');
    games.set(logs.map((log) => ({log})), {reshape: true, notice: `Opened ${names}.`});
  }
}

/** @param {Cursor} games */
function filePicker(games) {
  const input = tag('input', {id: 'replay-files', type: 'file', multiple: true});
  input.addEventListener('change', () => takeFiles(games, [...input.files ?? []]));
  return box('field', tag('label', {for: input.id}, 'Choose or drop saved replays'), input);
}

/**
 * @param {Cursor} games
 * @param {HTMLElement} form
 */
function acceptingDrops(games, form) {
  form.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
    }
  });
  form.addEventListener('drop', (event) => {
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      takeFiles(games, [...event.dataTransfer.files]);
    }
  });
  return form;
}

/**
 * The example's team is nobody's own, so it goes with the example's log.
 * @type {import('../ruled.js').Rule}
 */
function withoutExampleTeam(after) {
  const isStray = after.team === EXAMPLE_TEAM &&
    !after.games.some((/** @type {Typed} */ {log}) => log === EXAMPLE_LOG);
  return isStray ? without(after, 'team') : after;
}

/**
 * Throws a refusal again, with its advice on `teams` turned to the form's control.
 * @param {unknown} cause
 * @returns {never}
 */
function advisingOfSide(cause) {
  const advised = (/** @type {Fault} */ fault) => ({...fault,
    detail: fault.detail.replace(/Name its side in .*/, 'Choose “My side”, or empty this box.')});
  throw cause instanceof Refusal ? new Refusal(faultsOf(cause).map(advised)) : cause;
}

/** @type {Panel} */
export const replayPanel = {
  id: 'pokemon/replay',
  title: 'Replay',
  purpose: "What does this battle prove about the opponent's sets?",
  emphasis: 'result',
  example: {games: [{log: EXAMPLE_LOG}], team: EXAMPLE_TEAM},
  load: loadFormats,
  form(state) {
    const games = new RuledCursor(state, withoutExampleTeam).at('games');
    const rows = repeated(games, {noun: 'game', least: 1, most: MOST_GAMES, fresh: {}},
      (game, title, remove) => group(title, remove, row(pasteField(game.at('log'), 'Its log', 9))));
    /** @type {import('../controls.js').Choice[]} */
    const formats = allFormats().map(({id, name}) => [id, name]);
    return acceptingDrops(games, box('stack',
      box('card drop', filePicker(games)),
      rows.items, rows.add,
      group('My team', false,
        teamField(state, 'team', 'Your team makes the bounds far tighter', {isOwn: true, rows: 9}),
        row(selectField(state.at('side'), 'My side', named(['p1', 'p2'], 'By its species')),
          selectField(state.at('format'), 'Usual sets of',
            [[undefined, "The log's format"], ...formats])))));
  },
  async calculate(state, signal) {
    const {games, team: paste, side, format} = state.inForce();
    const team = paste?.trim() ? paste : undefined;
    const places = [...games.keys()].filter((index) => games[index].log?.trim());
    if (places.length === 0) {
      throw new Refusal([{pointer: '/games/0/log', detail: 'Paste a log, or choose a file.'}]);
    }
    const log = places.map((index) => games[index].log);
    const request = {log, ...side && team ? {teams: {[side]: team}} : {team}, format};
    const reply = await post(ROUTE, request, signal).catch(repointing((pointer) => pointer
      .replace(/^\/log(\/(\d))?/, (_, __, index) => `/games/${places[index ?? 0]}/log`)
      .replace(/^\/teams\/p\d/, '/team'))).catch(advisingOfSide);
    const view = replayView(reply, await hitStates({log, team}, reply, signal));
    return {summary: reply.summary, call: {route: ROUTE, request}, view};
  },
};
