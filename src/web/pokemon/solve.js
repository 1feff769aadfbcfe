// The cheapest spread that survives, KOs and outspeeds as asked.
import {post} from '../api.js';
import {group, numberField, repeated, row, segments, selectField, toggles} from '../controls.js';
import {box, button, span, tag} from '../dom.js';
import {repointing} from '../faults.js';
import {percent} from '../numbers.js';
import {listPicker} from '../picker.js';
import {entryEffects, entrySlot, situation} from './field.js';
import {loadFormats} from './formats.js';
import {editionRow, genOf, hideAbsent, training} from './generations.js';
import {damageLink, editableStrike} from './links.js';
import {natureSearch} from './names.js';
import {editable} from './paste.js';
import {openSetEditor, selfEditor, setEditor, strikeEditor} from './set.js';
import {settled} from './settling.js';
import {STATS} from './views.js';
import {without, withValue} from '../values.js';
import {headline, meter, notes, section, table} from '../views.js';

const ROUTE = '/v1/pokemon/solve';

/**
 * The key under which each kind of goal names the other Pokémon, which the form calls `foe`.
 * @type {Record<string, string>}
 */
const FOE_KEYS = {survive: 'attacker', ko: 'defender', outspeed: 'target'};

/** @type {import('../controls.js').Choice[]} */
const CHANCES = [[1, 'Always'], [0.9375, '15 in 16'], [0.875, '7 in 8'], [0.75, '3 in 4'],
  [0.5, '1 in 2'], [0.25, '1 in 4']];

const STRIKE_KEYS = ['move', 'turns', 'chance', 'accuracy', 'crits'];

/** @param {Typed} goal */
function goalRequest({foe, ...goal}) {
  const whole = {...goal, [FOE_KEYS[goal.kind]]: foe};
  return goal.kind === 'outspeed' ? without(whole, ...STRIKE_KEYS) : whole;
}

/** @param {Typed} goal */
function describe({kind, foe, move, turns = 1}) {
  const uses = turns > 1 ? `${turns} turns of ${move?.name}` : move?.name;
  if (kind === 'outspeed') {
    return `Outspeed ${foe.species}`;
  }
  return kind === 'ko' ? `KO ${foe.species} with ${uses}` : `Survive ${uses} from ${foe.species}`;
}

/**
 * @param {Cursor} state
 * @param {Cursor} goal
 * @param {string} title
 * @param {Child} remove
 */
function goalEditor(state, goal, title, remove) {
  const kind = goal.at('kind').get();
  const strike = box('strike',
    kind === 'ko'
      ? strikeEditor(goal.at('move'), state.at('pokemon'), goal.at('self'))
      : strikeEditor(goal.at('move'), goal.at('foe')),
    row(numberField(goal.at('turns'), 'Turns', {placeholder: '1'}),
      selectField(goal.at('chance'), 'How often', CHANCES)),
    box('row chips', toggles(goal, {accuracy: 'Count misses', crits: 'Count critical hits'})));
  strike.hidden = kind === 'outspeed';
  const kinds = segments(goal.at('kind'), 'Kind',
    [['survive', 'Survive'], ['ko', 'KO'], ['outspeed', 'Outspeed']], {reshape: true});
  return group(title, [kinds, remove], strike, setEditor(goal.at('foe'), {label: 'Foe'}),
    situation(goal.at('field'), 'Your', selfEditor(goal.at('self'))));
}

/**
 * Lists how a spread does at each goal. A goal with a move opens in Damage.
 * @param {Cursor} state
 * @param {Typed} request
 * @param {Pick<Reply<typeof ROUTE>, 'nature' | 'evs' | 'goals'>} spread
 */
function attainments(state, request, {nature, evs, goals = []}) {
  const verdict = (/** @type {number} */ index) => {
    const words = describe(state.at('goals', index).get());
    const goal = request.goals[index];
    return goal.move ? damageLink(words, request, goal, {...request.pokemon, nature, evs}) : words;
  };
  return tag('ul', {class: 'verdicts'}, goals.map(({chance, speed, targetSpeed}, index) =>
    tag('li', {}, span('', verdict(index)), ' ',
      tag('strong', {},
        chance === undefined ? `${speed} against ${targetSpeed}` : percent(chance)))));
}

/** @param {Record<string, number>} evs */
function spreadLine(evs = {}) {
  const spent = Object.entries(evs).filter(([, value]) => value > 0);
  return spent.map(([stat, value]) => `${value}\u00a0${STATS[stat]}`).join(' / ') || 'No training';
}

/**
 * @param {Cursor} state
 * @param {Typed} request
 * @param {Reply<typeof ROUTE>} reply
 */
function spreadView(state, request, reply) {
  const {evs, stats, total, nature} = reply;
  const {name, most} = training(genOf(state));
  const finals = new Map(Object.entries(stats ?? {}));
  return [
    headline(spreadLine(evs), '', `${nature} nature, ${total} ${name} in all`),
    table('Spread', ['Stat', '', name, 'Final'], Object.entries(evs ?? {}).map(([stat, value]) =>
      [STATS[stat], meter(0, value / most), value, finals.get(stat)])),
    section('Goals met', attainments(state, request, reply)),
  ];
}

/**
 * @param {Cursor} state
 * @param {Typed} request
 * @param {Reply<typeof ROUTE>} reply
 */
function conflictView(state, request, {summary, conflict = [], otherNatures, nearest}) {
  const tryNature = (/** @type {string} */ nature) => button(nature,
    () => state.at('natures').update((natures = []) => [...natures, nature]), {class: 'token'});
  return [
    headline('No spread does it', '', summary),
    section(conflict.length > 1 ? 'These cannot be met together' : 'This cannot be met',
      tag('ul', {class: 'verdicts'}, conflict.map((index) =>
        tag('li', {}, span('', describe(state.at('goals', index).get())), ' ',
          tag('strong', {}, `Goal ${index + 1}`))))),
    Boolean(otherNatures?.length) &&
      section('Another nature would do', box('row chips', otherNatures?.map(tryNature))),
    nearest && section(`The nearest: ${nearest.nature}, ${spreadLine(nearest.evs)}`,
      attainments(state, request, nearest)),
  ];
}

const surviveEarthquake = {
  kind: 'survive',
  foe: {species: 'Garchomp', level: 50, nature: 'Jolly', evs: {atk: 252}},
  move: {name: 'Earthquake'},
};

/** @type {Panel} */
export const solvePanel = {
  id: 'pokemon/solve',
  title: 'EV solver',
  purpose: 'What is the cheapest spread that does the job?',
  example: {
    activate: true,
    pokemon: {species: 'Incineroar', level: 50},
    natures: ['Impish', 'Careful'],
    goals: [surviveEarthquake, {kind: 'outspeed', foe: {species: 'Tyranitar', level: 50}}],
  },
  load: loadFormats,
  form(state) {
    const pokemon = state.at('pokemon');
    const fresh = () =>
      withValue(surviveEarthquake, ['foe', 'level'], pokemon.at('level').get());
    const goals = repeated(state.at('goals'),
      {noun: 'goal', least: 1, most: 8, fresh},
      (goal, title, remove) => goalEditor(state, goal, title, remove));
    return hideAbsent(state, box('stack',
      editionRow(state, {first: 3}),
      group('Pokémon to train', false,
        openSetEditor(pokemon, {caption: 'At least', placeholder: '0', withItem: true}),
        row(listPicker(state.at('natures'), 'Natures to try', natureSearch(pokemon), 'Neutral'),
          numberField(state.at('budget'), 'Budget', {placeholder: 'All'})),
        entryEffects(state)),
      goals.items, goals.add));
  },
  async calculate(state, signal) {
    const {goals, activate, ...rest} = await settled(state, signal);
    const request =
      {...rest, goals: goals.map((/** @type {Typed} */ goal) => goalRequest({...goal, activate}))};
    const reply = await post(ROUTE, request, signal).catch(repointing((pointer) =>
      pointer.replace(/\/(attacker|defender|target)\b/, '/foe')));
    const view = (reply.feasible ? spreadView : conflictView)(state, request, reply);
    const call = {route: ROUTE, request};
    const slots = entrySlot(reply.notes);
    return {summary: reply.summary, call, view: [view, notes(reply.notes)], slots};
  },
  adopt(route, {pokemon, goals, natures, ...rest}) {
    const {nature, ...open} = route === ROUTE && editable(pokemon);
    return route === ROUTE && {
      ...rest,
      pokemon: open,
      natures: natures ?? (nature && [nature]),
      activate: goals[0].activate,
      goals: goals.map((/** @type {Typed} */ goal) =>
        without(editableStrike(goal, 'foe'), 'activate')),
    };
  },
};
