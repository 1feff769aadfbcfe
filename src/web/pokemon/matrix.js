// Team against team, as a heat map.
import {post} from '../api.js';
import {group, numberField, row} from '../controls.js';
import {box, span, tag} from '../dom.js';
import {percent} from '../numbers.js';
import {conditions, effects, entryEffects} from './field.js';
import {loadFormats, usualLevel} from './formats.js';
import {editionRow, genOf, hideAbsent, within} from './generations.js';
import {heatCell, heatMap, nameOf} from './heat-map.js';
import {usualToggle} from './opponents.js';
import {editable} from './paste.js';
import {adoptTeams, readTeams, teamField} from './teams.js';
import {percentRange} from './views.js';
import {without} from '../values.js';
import {notes} from '../views.js';

/**
 * @typedef {Reply<typeof ROUTE>} Matrix
 * @typedef {Matrix['cells'][number][number]['dealt'][number]} Entry
 * @typedef {{team: Schemas['Pokemon'][], opponents: Schemas['Pokemon'][], gen?: Typed,
 *   field?: object}} Request
 */

const ROUTE = '/v1/pokemon/matrix';
const TEAMS = ['team', 'opponents'];

/**
 * @param {string} head
 * @param {string} nature
 * @param {string} evs
 * @param {string} moves
 */
function pasted(head, nature, evs, moves) {
  return `${head}\nEVs: ${evs}\n${nature} Nature\n- ${moves.replaceAll(', ', '\n- ')}\n`;
}

const example = {
  activate: true,
  team: [
    pasted('Great Tusk @ Leftovers', 'Jolly', '252 Atk / 4 Def / 252 Spe',
      'Headlong Rush, Close Combat, Ice Spinner, Rapid Spin'),
    pasted('Gholdengo @ Choice Scarf', 'Timid', '252 SpA / 4 SpD / 252 Spe',
      'Make It Rain, Shadow Ball, Focus Blast, Trick'),
    pasted('Dragonite @ Choice Band', 'Adamant', '252 Atk / 4 SpD / 252 Spe',
      'Outrage, Extreme Speed, Fire Punch, Earthquake'),
    pasted('Primarina @ Assault Vest', 'Modest', '252 HP / 252 SpA / 4 Spe',
      'Moonblast, Surf, Psychic Noise, Flip Turn'),
  ].join('\n'),
  opponents: [
    pasted('Kingambit @ Black Glasses', 'Adamant', '252 HP / 252 Atk / 4 Spe',
      'Kowtow Cleave, Iron Head, Sucker Punch, Swords Dance'),
    pasted('Dragapult @ Choice Specs', 'Timid', '252 SpA / 4 SpD / 252 Spe',
      'Draco Meteor, Shadow Ball, Flamethrower, U-turn'),
    pasted('Corviknight @ Leftovers', 'Impish', '252 HP / 252 Def / 4 SpD',
      'Brave Bird, Body Press, Roost, Defog'),
    pasted('Iron Valiant @ Life Orb', 'Naive', '4 Atk / 252 SpA / 252 Spe',
      'Moonblast, Close Combat, Thunderbolt, Knock Off'),
  ].join('\n'),
};

/**
 * Returns the place of the move that can do the most. Where a first hit is stopped, as by Disguise,
 * that says little, so it is the move that KOs first. Any figure beats one that varies.
 * @param {Entry[]} entries
 */
function strongest(entries) {
  const isShielded = entries.some(({max, hits}) => max === 0 && hits);
  const strengths = entries.map(({max, hits, chance}) => {
    if (max === null) {
      return Number.MIN_VALUE;
    }
    const pace = hits ? 1 / (hits + 1 - Number(chance)) : 0;
    return isShielded ? pace : max;
  });
  return strengths.indexOf(Math.max(...strengths));
}

/**
 * Words a KO in the room that a cell has.
 * @param {Entry} entry
 */
function knockout({hits, chance}) {
  const name = hits === 1 ? 'OHKO' : `${hits}HKO`;
  if (!chance) {
    return undefined;
  }
  return chance < 1 ? `${percent(chance)} ${name}` : name;
}

/**
 * One pairing, shown by its strongest move.
 * @param {Request} request
 * @param {Matrix} matrix
 * @param {{mine: number, theirs: number, isTaken: boolean}} place
 */
function cellView({team, opponents, ...rest}, matrix, {mine, theirs, isTaken}) {
  const {dealt, taken, faster} = matrix.cells[mine][theirs];
  const entries = isTaken ? taken : dealt;
  const {moves} = isTaken ? matrix.opponents[theirs] : matrix.team[mine];
  const best = strongest(entries);
  const entry = entries[best];
  const harms = entry && (entry.max !== 0 || Boolean(entry.hits));
  const state = {
    ...rest,
    attacker: editable(team[mine]),
    defender: editable(opponents[theirs]),
    view: {side: isTaken ? 'defender' : 'attacker', slot: best},
  };
  const pace = {team: '▲ faster', opponent: '▽ slower', tie: '= speed tie'}[faster];
  const figure = harms ? percentRange(entry) : 'No damage';
  return heatCell(state, {isTaken, heat: (entry?.maxPercent ?? 0) / 100, title: entry?.text},
    [figure, harms && moves[best], harms && knockout(entry), pace]);
}

/** @type {Panel} */
export const matrixPanel = {
  id: 'pokemon/matrix',
  title: 'Team matrix',
  purpose: 'How does my team match up?',
  emphasis: 'result',
  example,
  load: loadFormats,
  form: (state) => hideAbsent(state, box('stack',
    editionRow(state),
    group('Teams', false,
      teamField(state, 'team', 'Your team, as Showdown exports it', {isOwn: true}),
      teamField(state, 'opponents', 'Opponents'),
      usualToggle(state)),
    group('Field', false,
      row(numberField(state.at('level'), 'Level', {placeholder: String(usualLevel(state))}),
        conditions(state.at('field'))),
      entryEffects(state),
      effects(state.at('field'), ['Your side', 'Their side'])))),
  async calculate(state, signal) {
    // The pastes are read first, so that a cell can lead to its two sets.
    const {teams: [team, opponents], notes: remarks, slots} = await readTeams(state, TEAMS, signal);
    const rest = within(genOf(state), without(state.inForce(), 'level', 'view', 'usual', 'picks'));
    const request = {...rest, team, opponents};
    const reply = await post(ROUTE, request, signal);
    const isTaken = state.at('view').get() === 'taken';
    const rows = team.map((set, mine) => [nameOf(set),
      ...opponents.map((_, theirs) => cellView(request, reply, {mine, theirs, isTaken}))]);
    const view = [
      heatMap(state, [span('unseen', 'Your team'), ...opponents.map(nameOf)], rows),
      tag('p', {class: 'muted small'}, reply.summary,
        '. Faster and slower speak of your Pokémon. Choose a cell to see every move.'),
      notes([...remarks, ...reply.notes ?? []]),
    ];
    return {summary: reply.summary, call: {route: ROUTE, request}, view, slots};
  },
  adopt: (route, request) => route === ROUTE && adoptTeams(request, TEAMS),
};
