// A team against the most used Pokémon of a format.
import {post} from '../api.js';
import {group, row} from '../controls.js';
import {box, span, tag} from '../dom.js';
import {percent} from '../numbers.js';
import {conditions, effects, entryEffects} from './field.js';
import {loadFormats} from './formats.js';
import {editionRow, genOf, hideAbsent, within} from './generations.js';
import {heatCell, heatMap, nameOf} from './heat-map.js';
import {adoptOpponents, opponentsRow, usualToggle} from './opponents.js';
import {editable} from './paste.js';
import {adoptTeams, readTeams, teamField} from './teams.js';
import {percentRange} from './views.js';
import {only, without} from '../values.js';
import {headline, notes, section} from '../views.js';

/** @typedef {Reply<typeof ROUTE>} Threats */
/** @typedef {Threats['threats'][number]} Threat */

const ROUTE = '/v1/pokemon/threats';
const MOST_MOVES = 4;
const HARDEST = 5;

/**
 * Returns the place of the move that is likeliest to KO, or else that can do the most.
 * @param {Threat['against'][number]['dealt']} entries
 */
function strongest(entries) {
  const strengths = entries.map((entry) => (entry ? entry.koChance * 1e6 + entry.maxPercent : -1));
  return strengths.indexOf(Math.max(...strengths));
}

/**
 * Says who moves first against most of an opponent's sets.
 * @param {number} faster The share of them that is faster.
 * @param {number} tied
 */
function paceOf(faster, tied) {
  const slower = Math.max(0, 1 - faster - tied);
  if (tied > Math.max(faster, slower)) {
    return `Ties with ${percent(tied)}`;
  }
  return slower > faster ? `▲ faster than ${percent(slower)}` : `▼ slower than ${percent(faster)}`;
}

/**
 * @param {Typed} request
 * @param {Threats} reply
 * @param {{threat: Threat, mine: number, isTaken: boolean}} place
 */
function cellView(request, reply, {threat, mine, isTaken}) {
  const {dealt, taken, faster, tied} = threat.against[mine];
  const theirs = threat.moves.map(({name}) => name);
  const best = strongest(isTaken ? taken : dealt);
  const entry = (isTaken ? taken : dealt)[best];
  const move = (isTaken ? theirs : reply.team[mine].moves)[best];
  const moves = [...new Set(isTaken ? [move, ...theirs] : theirs)].slice(0, MOST_MOVES);
  const state = {
    ...only(request, 'gen', 'format', 'field'),
    activate: request.activate ?? true,
    attacker: editable(request.team[mine]),
    defender: editable({species: threat.species, set: 'usual', moves}),
    view: isTaken ? {side: 'defender', slot: 0} : {side: 'attacker', slot: best},
  };
  return heatCell(state, {isTaken, heat: (entry?.maxPercent ?? 0) / 100}, [
    entry?.maxPercent ? percentRange({...entry, max: 1}) : 'No damage',
    Boolean(entry?.maxPercent) && move,
    Boolean(entry?.koChance) && `${percent(entry?.koChance ?? 0)} OHKO`,
    paceOf(faster, tied),
  ]);
}

/**
 * @param {Cursor} state
 * @param {Typed} request
 * @param {Threats} reply
 */
function threatsView(state, request, reply) {
  const isTaken = state.at('view').get() === 'taken';
  const rows = reply.threats.map((threat) => [
    [threat.species, ' ', span('muted small', percent(threat.usage))],
    ...reply.team.map((_, mine) => cellView(request, reply, {threat, mine, isTaken})),
  ]);
  return [
    headline(reply.worst[0]?.species, 'is the hardest', reply.summary),
    section('Hardest to answer', tag('ol', {class: 'reasons'},
      reply.worst.slice(0, HARDEST).map(({species, text}) =>
        tag('li', {}, tag('strong', {}, species), '. ', text)))),
    heatMap(state, [span('unseen', 'Opponent'), ...request.team.map(nameOf)], rows),
    tag('p', {class: 'muted small'}, 'Each range is over all the usual spreads, items and ' +
      'abilities. Choose a cell to see the usual set in Damage.'),
  ];
}

/** @type {Panel} */
export const threatsPanel = {
  id: 'pokemon/threats',
  title: 'Threats',
  purpose: 'What is my team weak to?',
  emphasis: 'result',
  example: {
    format: 'gen9ou',
    team: 'Great Tusk\n\nGholdengo @ Choice Scarf\n\nDragonite\n\nKingambit\n',
    usual: true,
    top: 20,
  },
  load: loadFormats,
  form: (state) => hideAbsent(state, box('stack',
    editionRow(state, {none: 'The usual one'}),
    group('My team', false,
      teamField(state, 'team', 'Your team, as Showdown exports it', {isOwn: true}),
      usualToggle(state)),
    group('Opponents', false, opponentsRow(state)),
    group('Field', false,
      row(conditions(state.at('field'))),
      entryEffects(state, true),
      effects(state.at('field'), ['Your side', 'Their side'])))),
  async calculate(state, signal) {
    const {teams: [team], notes: remarks, slots} = await readTeams(state, ['team'], signal);
    const unused = ['view', 'usual', 'picks', ...state.at('opponents').get() ? ['top'] : []];
    const request = {...within(genOf(state), without(state.inForce(), ...unused)), team};
    const reply = await post(ROUTE, request, signal);
    const view = [threatsView(state, request, reply), notes([...remarks, ...reply.notes ?? []])];
    return {summary: reply.summary, call: {route: ROUTE, request}, view, slots};
  },
  adopt: (route, request) => route === ROUTE && adoptTeams(adoptOpponents(request), ['team']),
};
