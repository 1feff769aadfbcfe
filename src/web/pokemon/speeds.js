// Where a Pokémon stands among a format's Speeds.
import {post} from '../api.js';
import {group, row} from '../controls.js';
import {box, fold, span, tag} from '../dom.js';
import {percent} from '../numbers.js';
import {conditions, effects, entryEffects} from './field.js';
import {loadFormats} from './formats.js';
import {editionRow, hideAbsent} from './generations.js';
import {adoptOpponents, opponentsRow} from './opponents.js';
import {editable} from './paste.js';
import {setEditor} from './set.js';
import {settled} from './settling.js';
import {spellOutSet} from './usual.js';
import {without} from '../values.js';
import {figures, headline, notes, section, table} from '../views.js';

/** @typedef {Reply<typeof ROUTE>} Speeds */

const ROUTE = '/v1/pokemon/speeds';
const NEIGHBOURS = 7;

/**
 * @param {string} label
 * @param {(Speeds['tiers'][number] & {isOwn?: boolean})[]} tiers
 */
function tierTable(label, tiers) {
  return box('tiers', table(label, ['Pokémon', 'Speed', 'Of all sets'],
    tiers.map(({species, text, speed, share, isOwn}) => (isOwn
      ? [tag('mark', {}, `Your ${species}`), tag('mark', {}, speed), '']
      : [[tag('strong', {}, species), ' ', span('muted small', text)], speed, percent(share)]))));
}

/**
 * @param {Speeds} reply
 * @param {string} species
 */
function standingView({summary, speed = 0, outspeeds = 0, ties = 0, tiers}, species) {
  const place = tiers.filter((tier) => tier.speed > speed).length;
  const all = tiers.toSpliced(place, 0, {species, speed, share: 0, text: ''})
    .map((tier, index) => ({...tier, isOwn: index === place}));
  return [
    headline(percent(outspeeds), 'move after yours', summary),
    figures(['Your Speed', speed], ['Ties with', percent(ties)]),
    section('Nearest to yours', tierTable('Nearest tiers',
      all.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1))),
    fold('tiers', `All ${tiers.length} tiers`, tierTable('All tiers', all)),
  ];
}

/** @type {Panel} */
export const speedsPanel = {
  id: 'pokemon/speeds',
  title: 'Speed tiers',
  purpose: 'How much of the format do I outspeed?',
  example: {
    format: 'gen9ou',
    pokemon: {species: 'Great Tusk', nature: 'Jolly', evs: {atk: 252, def: 4, spe: 252}},
  },
  load: loadFormats,
  form: (state) => hideAbsent(state, box('stack',
    editionRow(state, {none: 'The usual one'}),
    group('My Pokémon', false, setEditor(state.at('pokemon'))),
    group('Opponents', false, opponentsRow(state)),
    group('Field', false,
      row(conditions(state.at('field'))),
      entryEffects(state, true),
      effects(state.at('field'), ['Your side', 'Their side'])))),
  async calculate(state, signal) {
    await spellOutSet(state.at('pokemon'), signal, ['moves']);
    const {pokemon, ...rest} = await settled(state, signal);
    const request = {
      ...without(rest, ...rest.opponents ? ['top'] : []),
      pokemon: pokemon?.species && pokemon,
    };
    const reply = await post(ROUTE, request, signal);
    const view = request.pokemon
      ? standingView(reply, pokemon.nickname ?? pokemon.species)
      : [headline(reply.tiers.length, 'tiers', reply.summary), tierTable('All tiers', reply.tiers)];
    const call = {route: ROUTE, request};
    return {summary: reply.summary, call, view: [view, notes(reply.notes)]};
  },
  adopt: (route, request) => route === ROUTE &&
    {...adoptOpponents(request), pokemon: request.pokemon && editable(request.pokemon)},
};
