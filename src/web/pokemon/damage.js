// Two sets, with every move of each against the other.
import {batch, get, Refusal} from '../api.js';
import {group, numberField, row, slot} from '../controls.js';
import {box, button} from '../dom.js';
import {repoint} from '../faults.js';
import {damageView} from './damage-view.js';
import {conditions, effects, entryEffects, entrySlot} from './field.js';
import {loadFormats} from './formats.js';
import {editionRow, genOf, hideAbsent} from './generations.js';
import {editable} from './paste.js';
import {MOVE_SLOTS, setEditor} from './set.js';
import {settled} from './settling.js';
import {lookUp, spellOutSet} from './usual.js';
import {typeBadge} from './views.js';
import {without} from '../values.js';

/** @typedef {{side: string, slot: number}} Use Whose move, and which. */

const SIDES = ['attacker', 'defender'];

/** @param {string[]} names */
const moves = (...names) => names.map((name) => ({name}));

/** @param {string} side */
const other = (side) => SIDES[1 - SIDES.indexOf(side)];

/**
 * Returns the state with the two Pokémon, and their sides of the field, changed over.
 * @param {Typed} state
 */
function swapped({attacker, defender, field, ...rest}) {
  const sides = {attackerSide: field?.defenderSide, defenderSide: field?.attackerSide};
  return {...rest, attacker: defender, defender: attacker, field: field && {...field, ...sides}};
}

/**
 * @param {Typed} state
 * @param {Use} use
 */
function requestFor(state, {side, slot: index}) {
  const facing = side === 'attacker' ? state : swapped(state);
  return {
    ...without(facing, 'view', 'turns'),
    attacker: without(facing.attacker, 'moves'),
    defender: without(facing.defender, 'moves'),
    move: facing.attacker.moves[index],
  };
}

/**
 * Returns where in the state a pointer into a use's request leads.
 * @param {Use} use
 * @param {string} pointer
 */
function pointerFor({side, slot: index}, pointer) {
  const turned = side === 'attacker' ? pointer : pointer.replace(/attacker|defender/, other);
  return turned.replace(/^\/move\b/, `/${side}/moves/${index}`);
}

/**
 * The calls that give a side's types and stats. The calls for its moves report any fault.
 * @param {Cursor} state
 * @param {Typed} given
 * @param {string} side
 */
function factCalls(state, {gen, format, activate, ...sets}, side) {
  const pokemon = without(sets[side], 'moves');
  return [
    {route: '/v1/pokemon/stats', request: {gen, format, activate, pokemon}},
    lookUp(state, `species/${encodeURIComponent(pokemon.species)}`),
  ];
}

/** @typedef {Awaited<ReturnType<typeof factsFrom>>} Facts */

/**
 * `forme` is what the species becomes on entry, such as its Mega, if it does.
 * @param {Cursor} state
 * @param {{reply?: unknown}[]} results Those of `factCalls`, for each side.
 */
function factsFrom(state, results) {
  return Promise.all(SIDES.map(async (side, index) => {
    const [stats, species] =
      /** @type {[Schemas['PokemonStatsReply']?, Schemas['PokemonSpecies']?]} */ (
        results.slice(2 * index).map(({reply}) => reply));
    const forme = stats && stats.species !== species?.name
      ? await get('/v1/pokemon/species/{name}', {gen: genOf(state), name: stats.species})
      : undefined;
    return {side, stats, species, forme};
  }));
}

/** @param {Facts} facts */
function slotsFrom(facts) {
  return Object.fromEntries(facts.flatMap(({side, stats, species, forme}) => [
    [`/${side}/types`, [forme && `${forme.name} `, (forme ?? species)?.types.map(typeBadge)]],
    ...Object.entries({...stats?.stats, spc: stats?.stats.spa})
      .map(([stat, value]) => [`/${side}/${stat}`, value]),
  ]));
}

/**
 * Returns what applied in place of the controls that were left empty.
 * @param {Facts} facts
 * @param {string} user The side whose move the reply is for.
 * @param {Reply<'/v1/pokemon/damage'>} reply
 * @returns {Defaults}
 */
function defaultsFrom(facts, user, reply) {
  const ofSides = facts.flatMap(({side, species}) => {
    const {ability, abilityOn, status} = side === user ? reply.attacker : reply.defender;
    return Object.entries({ability, abilityOn, status, item: species?.requiredItem})
      .map(([key, value]) => [`/${side}/${key}`, value]);
  });
  return {
    ...Object.fromEntries(ofSides),
    '/field/weather': reply.weather,
    '/field/terrain': reply.terrain,
  };
}

/** @type {Panel['calculate']} */
async function calculate(state, signal) {
  await Promise.all(SIDES.map((side) => spellOutSet(state.at(side), signal)));
  const given = await settled(state, signal);
  const uses = SIDES.flatMap((side) => MOVE_SLOTS.map((index) => ({side, slot: index})))
    .filter((use) => state.at(use.side, 'moves', use.slot, 'name').get());
  if (uses.length === 0) {
    throw new Refusal([{pointer: '/attacker/moves/0', detail: 'Choose a move.'}]);
  }
  const view = state.at('view').get();
  const chosen = Math.max(0,
    uses.findIndex((use) => use.side === view?.side && use.slot === view.slot));
  const requests = uses.map((use) => requestFor(given, use));
  const results = await batch([
    ...SIDES.flatMap((each) => factCalls(state, given, each)),
    ...requests.map((request, index) =>
      ({route: '/v1/pokemon/damage', request: {...request, explain: index === chosen}})),
    {route: '/v1/pokemon/odds', request: {...requests[chosen], turns: state.at('turns').get()}},
  ], signal);
  const facts = await factsFrom(state, results.splice(0, 2 * SIDES.length));
  const [odds] = results.splice(-1);
  const faults = [
    ...uses.flatMap((use, index) =>
      repoint(results[index].faults, (pointer) => pointerFor(use, pointer))),
    ...odds.faults.filter(({pointer}) => pointer === '/turns'),
  ];
  const lines = uses.map((use, index) =>
    ({use, reply: /** @type {Reply<'/v1/pokemon/damage'>} */ (results[index].reply)}));
  const {use: {side}, reply} = lines[chosen];
  if (!reply) {
    throw new Refusal(faults);
  }
  return {
    summary: reply.summary,
    call: {route: '/v1/pokemon/damage', request: requests[chosen]},
    view: damageView(state, lines.filter((line) => line.reply), lines[chosen], odds),
    slots: {...slotsFrom(facts), ...entrySlot(reply.notes)},
    defaults: defaultsFrom(facts, side, reply),
    faults,
  };
}

/** @type {NonNullable<Panel['adopt']>} */
function adopt(route, {attacker, defender, move, ...rest}) {
  const isPlainOdds = route === '/v1/pokemon/odds' && Boolean(move) &&
    Object.keys(without(rest, 'gen', 'format', 'field', 'activate', 'turns')).length === 0;
  return (route === '/v1/pokemon/damage' || isPlainOdds) && {
    ...rest,
    attacker: editable({...editable(attacker), moves: [move]}),
    defender: editable(defender),
  };
}

/** @type {Panel} */
export const damagePanel = {
  id: 'pokemon/damage',
  title: 'Damage',
  purpose: 'How hard does each move hit, and what are the true odds?',
  emphasis: 'form',
  example: {
    activate: true,
    attacker: {
      species: 'Garchomp', ability: 'Rough Skin', item: 'Life Orb', nature: 'Jolly',
      evs: {atk: 252, spd: 4, spe: 252},
      moves: moves('Earthquake', 'Outrage', 'Stone Edge', 'Scale Shot'),
    },
    defender: {
      species: 'Milotic', ability: 'Marvel Scale', item: 'Leftovers', nature: 'Calm',
      evs: {hp: 252, def: 76, spd: 180},
      moves: moves('Ice Beam', 'Scald', 'Dragon Tail', 'Recover'),
    },
  },
  load: loadFormats,
  form: (state) => hideAbsent(state, box('stack',
    editionRow(state),
    box('pair', [['attacker', 'Attacker'], ['defender', 'Defender']].map(([side, title]) =>
      group(title, slot(`/${side}/types`), setEditor(state.at(side), {withMoves: true})))),
    group('Field',
      button('Swap sides', () => state.update(swapped, {reshape: true}),
        {id: 'swap', class: 'quiet'}),
      row(conditions(state.at('field')),
        numberField(state.at('turns'), 'Turns', {placeholder: '4'})),
      entryEffects(state),
      effects(state.at('field'), ["Attacker's side", "Defender's side"])))),
  calculate,
  adopt,
};
