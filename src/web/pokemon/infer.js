// An opponent's spread, from the damage that was seen.
import {post} from '../api.js';
import {group, numberField, repeated, row, segments} from '../controls.js';
import {box, span, tag} from '../dom.js';
import {repointing} from '../faults.js';
import {percent, readPercent} from '../numbers.js';
import {listPicker} from '../picker.js';
import {entryEffects, entrySlot, situation} from './field.js';
import {formatOf, loadFormats} from './formats.js';
import {editionRow, genOf, hideAbsent, training} from './generations.js';
import {damageLink, editableStrike} from './links.js';
import {itemSearch, natureSearch} from './names.js';
import {editable} from './paste.js';
import {openSetEditor, selfEditor, setEditor, strikeEditor} from './set.js';
import {settled} from './settling.js';
import {STATS} from './views.js';
import {without, withValue} from '../values.js';
import {headline, meter, notes} from '../views.js';

/** @typedef {Reply<typeof ROUTE>['candidates'][number]} Candidate */

const ROUTE = '/v1/pokemon/infer';
const NO_ITEM = 'No item';

/**
 * The form calls the known Pokémon `mine`, and its `role` says which side that was.
 * @param {Typed} observation
 */
function observationRequest({role, mine, measure, damage, fromPercent, toPercent, ...rest}) {
  const share = /%\s*$/.test(damage) && readPercent(damage);
  const lost = typeof share === 'number' ? {toPercent: Math.max(0, 100 - share)} : {damage};
  return {...rest, ...measure === 'bar' ? {fromPercent, toPercent} : lost, [role]: mine};
}

/**
 * A player knows the HP that their own Pokémon lost, but sees only the opponent's bar.
 * @param {Cursor} seen
 */
function measureRow(seen) {
  const exact = numberField(seen.at('damage'), 'HP lost');
  const from =
    numberField(seen.at('fromPercent'), 'From %', {placeholder: '100', read: readPercent});
  const to = numberField(seen.at('toPercent'), 'To %', {read: readPercent});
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
    ? strikeEditor(seen.at('move'), seen.at('mine'))
    : strikeEditor(seen.at('move'), state.at('pokemon'), seen.at('self'));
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
 * @param {Typed} request
 * @param {Typed} pokemon The opponent.
 */
function hitLinks(request, pokemon) {
  return box('tools small',
    request.observations.map((/** @type {Typed} */ seen, /** @type {number} */ index) =>
      damageLink(`Hit ${index + 1} in Damage`, request, seen, pokemon)));
}

/**
 * @param {Candidate[]} candidates They differ only in their natures.
 * @param {number} most
 * @param {Typed} request
 */
function candidateView(candidates, most, request) {
  const [{nature, item, ability, evs, legalEvs, share}] = candidates;
  const least = Object.entries(legalEvs).map(([stat, {min}]) => [stat, min || undefined]);
  const pokemon =
    {...request.pokemon, nature, ability, item: item ?? undefined, evs: Object.fromEntries(least)};
  const fitting = Object.values(evs);
  const narrowed = Object.entries(legalEvs)
    .filter((_, stat) => fitting[stat].min > 0 || fitting[stat].max < most);
  return tag('li', {class: 'candidate'},
    box('heading',
      tag('strong', {}, `${candidates.map((each) => each.nature).join(', ')} · ${item ?? NO_ITEM}`),
      span('muted small', `${percent(share)} of spreads fit`)),
    narrowed.map(([stat, {min, max}]) => box('bounds',
      span('', STATS[stat]), ' ', meter(min / most, max / most),
      span('', min === max ? min : `${min}–${max}`))),
    narrowed.length === 0 && span('muted', 'No stat is narrowed down by itself.'),
    hitLinks(request, pokemon));
}

/**
 * @param {Typed} request
 * @param {string} summary
 */
function misfitView(request, summary) {
  const lists = ['natures', 'items'].filter((key) => request[key]).join(' and ');
  return [
    headline('Nothing fits', '', summary),
    lists && tag('p', {}, `Only the ${lists} that you listed were tried. Remove them to try any.`),
    hitLinks(request, request.pokemon),
  ];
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
  load: loadFormats,
  form(state) {
    const pokemon = state.at('pokemon');
    const fresh = () => withValue(tookDragonClaw, ['mine', 'level'], pokemon.at('level').get());
    const observations = repeated(state.at('observations'),
      {noun: 'hit', least: 1, most: 8, fresh},
      (seen, title, remove) => observationEditor(state, seen, title, remove));
    /** @type {import('../picker.js').Search} */
    const items = async (text) => [
      ...(NO_ITEM.toLowerCase().startsWith(text.toLowerCase()) ? [{value: NO_ITEM}] : []),
      ...await itemSearch(pokemon)(text),
    ];
    return hideAbsent(state, box('stack',
      editionRow(state, {first: 3}),
      group('Opponent', false,
        openSetEditor(pokemon, {caption: 'Known', placeholder: '?', withItem: false}),
        row(listPicker(state.at('natures'), 'Possible natures', natureSearch(pokemon), 'Any'),
          listPicker(state.at('items'), 'Possible items', items,
            formatOf(state) ? "The format's" : 'Any')),
        entryEffects(state)),
      observations.items, observations.add));
  },
  async calculate(state, signal) {
    const {observations, items, activate, ...rest} = await settled(state, signal);
    const request = {
      ...rest,
      items: items?.map((/** @type {string} */ item) => (item === NO_ITEM ? null : item)),
      anyItem: !items && !rest.format ? true : undefined,
      observations: observations.map((/** @type {Typed} */ seen) =>
        observationRequest({...seen, activate})),
    };
    const reply = await post(ROUTE, request, signal).catch(repointing((pointer) =>
      pointer.replace(/\/(attacker|defender)\b/, '/mine')));
    const {candidates, summary} = reply;
    const {most} = training(genOf(state));
    const view = [
      candidates.length === 0
        ? misfitView(request, summary)
        : headline(candidates.length, candidates.length > 1 ? 'sets fit' : 'set fits', summary),
      tag('ul', {class: 'candidates'},
        alike(candidates).map((same) => candidateView(same, most, request))),
      notes(reply.notes),
    ];
    return {summary, call: {route: ROUTE, request}, view, slots: entrySlot(reply.notes)};
  },
  adopt(route, {pokemon, observations, natures, items, ...rest}) {
    const {nature, item, ...open} = route === ROUTE && editable(pokemon);
    return route === ROUTE && {
      ...rest,
      pokemon: open,
      natures: natures ?? (nature && [nature]),
      items: (items ?? (item || !rest.format ? [item] : undefined))
        ?.map((/** @type {Typed} */ each) => each ?? NO_ITEM),
      activate: observations[0].activate,
      observations: observations.map((/** @type {Typed} */ seen) => ({
        ...without(editableStrike(seen, 'mine'), 'activate'),
        role: seen.attacker ? 'attacker' : 'defender',
        measure: seen.toPercent === undefined ? undefined : 'bar',
      })),
    };
  },
};
