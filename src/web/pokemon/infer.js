// An opponent's spread, from the damage that was seen.
import {post} from '../api.js';
import {group, numberField, repeated, row, segments} from '../controls.js';
import {box, span, tag} from '../dom.js';
import {repointing} from '../faults.js';
import {percent} from '../numbers.js';
import {listPicker} from '../picker.js';
import {settleBelongings} from './belongings.js';
import {entryEffects, situation} from './field.js';
import {generationField, genOf, hideAbsent, training, within} from './generations.js';
import {itemSearch, natureSearch} from './names.js';
import {moveEditor, openSetEditor, selfEditor, setEditor} from './set.js';
import {STATS} from './views.js';
import {without} from '../values.js';
import {headline, meter, notes} from '../views.js';

/** @typedef {Reply<typeof ROUTE>['candidates'][number]} Candidate */

const ROUTE = '/v1/pokemon/infer';
const NO_ITEM = 'No item';

/**
 * The form calls the known Pokémon `mine`, and its `role` says which side that was.
 * @param {Typed} observation
 */
function observationRequest({role, mine, measure, ...rest}) {
  const unused = measure === 'bar' ? ['damage'] : ['fromPercent', 'toPercent'];
  return {...without(rest, ...unused), [role]: mine};
}

/**
 * A player knows the HP that their own Pokémon lost, but sees only the opponent's bar.
 * @param {Cursor} seen
 */
function measureRow(seen) {
  const exact = numberField(seen.at('damage'), 'HP lost');
  const from = numberField(seen.at('fromPercent'), 'From %', {placeholder: '100'});
  const to = numberField(seen.at('toPercent'), 'To %');
  seen.at('measure').watch((measure) => {
    exact.classList.toggle('unused', measure === 'bar');
    [from, to].forEach((field) => field.classList.toggle('unused', measure !== 'bar'));
  });
  const choices = segments(seen.at('measure'), 'Measure', [[undefined, 'HP'], ['bar', 'Bar']]);
  return row(choices, exact, from, to);
}

/**
 * @param {Cursor} state
 * @param {Cursor} seen
 * @param {string} title
 * @param {Child} remove
 */
function observationEditor(state, seen, title, remove) {
  const move = seen.at('role').get() === 'attacker'
    ? moveEditor(seen.at('move'), 'Move', seen.at('mine'))
    : moveEditor(seen.at('move'), 'Move', state.at('pokemon'), {self: seen.at('self')});
  const roles = segments(seen.at('role'), 'Who attacked',
    [['defender', 'It hit mine'], ['attacker', 'Mine hit it']], {reshape: true});
  return group(title, [roles, remove],
    box('strike', move, measureRow(seen)),
    setEditor(seen.at('mine'), {label: 'My Pokémon'}),
    situation(seen.at('field'), "The opponent's", selfEditor(seen.at('self'))));
}

/**
 * Gathers the natures that fit in just the same way.
 * @param {Candidate[]} candidates
 */
function alike(candidates) {
  /** @type {Map<string, Candidate[]>} */
  const groups = new Map();
  for (const candidate of candidates) {
    const key = JSON.stringify([candidate.item, candidate.legalEvs, candidate.share]);
    groups.set(key, [...(groups.get(key) ?? []), candidate]);
  }
  return [...groups.values()];
}

/**
 * @param {Candidate[]} candidates They differ only in their natures.
 * @param {number} most
 */
function candidateView(candidates, most) {
  const [{item, evs, legalEvs, share}] = candidates;
  const fitting = Object.values(evs);
  const narrowed = Object.entries(legalEvs)
    .filter((_, stat) => fitting[stat].min > 0 || fitting[stat].max < most);
  return tag('li', {class: 'candidate'},
    box('heading',
      tag('strong', {}, `${candidates.map(({nature}) => nature).join(', ')} · ${item ?? NO_ITEM}`),
      span('muted small', `${percent(share)} of spreads fit`)),
    narrowed.map(([stat, {min, max}]) => box('bounds',
      span('', STATS[stat]), ' ', meter(min / most, max / most),
      span('', min === max ? min : `${min}–${max}`))),
    narrowed.length === 0 && span('muted', 'No stat is narrowed down by itself.'));
}

const tookDragonClaw = {
  role: 'defender',
  mine: {species: 'Incineroar', level: 50, evs: {hp: 252}},
  move: {name: 'Dragon Claw'},
  damage: 84,
};

/** @type {Panel} */
export const inferPanel = {
  id: 'pokemon/infer',
  title: 'Reverse calc',
  purpose: 'What spread must the opponent have, to do that?',
  example: {
    pokemon: {species: 'Garchomp', level: 50},
    natures: ['Jolly', 'Adamant'],
    items: [NO_ITEM, 'Life Orb'],
    activate: true,
    observations: [tookDragonClaw],
  },
  form(state) {
    const pokemon = state.at('pokemon');
    const observations = repeated(state.at('observations'),
      {noun: 'hit', least: 1, most: 8, fresh: tookDragonClaw},
      (seen, title, remove) => observationEditor(state, seen, title, remove));
    /** @type {import('../picker.js').Search} */
    const items = async (text) => [
      ...(NO_ITEM.toLowerCase().startsWith(text.toLowerCase()) ? [{value: NO_ITEM}] : []),
      ...await itemSearch(pokemon)(text),
    ];
    return hideAbsent(state, box('stack',
      group('Opponent', generationField(state, {first: 3, unlabelled: true}),
        openSetEditor(pokemon, {caption: 'Known', placeholder: '?', withItem: false}),
        row(listPicker(state.at('natures'), 'Possible natures', natureSearch(pokemon), 'Any'),
          listPicker(state.at('items'), 'Possible items', items, 'None')),
        entryEffects(state)),
      observations.items, observations.add));
  },
  async calculate(state, signal) {
    await settleBelongings(state, signal);
    const {observations, items, activate, ...rest} = state.inForce();
    const request = within(genOf(state), {
      ...rest,
      items: items?.map((/** @type {string} */ item) => (item === NO_ITEM ? null : item)),
      observations: observations.map((/** @type {Typed} */ seen) =>
        observationRequest({...seen, activate})),
    });
    const reply = await post(ROUTE, request, signal).catch(repointing((pointer) =>
      pointer.replace(/\/(attacker|defender)\b/, '/mine')));
    const {candidates, summary} = reply;
    const {most} = training(genOf(state));
    const view = [
      candidates.length === 0
        ? headline('Nothing fits', '', summary)
        : headline(candidates.length, candidates.length > 1 ? 'sets fit' : 'set fits', summary),
      tag('ul', {class: 'candidates'}, alike(candidates).map((same) => candidateView(same, most))),
      notes(reply.notes),
    ];
    return {summary, call: {route: ROUTE, request}, view};
  },
};
