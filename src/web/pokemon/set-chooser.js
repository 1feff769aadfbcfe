// The list beside a species: what else it runs, the user's kept teams, and earlier sets.
import {percent} from '../numbers.js';
import {chooser} from '../picker.js';
import {keptFor, SET_KEYS} from './belongings.js';
import {editable} from './paste.js';
import {keptMembers} from './teams.js';
import {belongingsOf, usageOf} from './usual.js';
import {spreadText} from './views.js';
import {only, without} from '../values.js';

/** @typedef {{label: string, detail: string, gives: Typed, keys: string[]}} Offer */

const MOST_OF_A_KIND = 6;

/**
 * @param {import('./usual.js').Usage} usage
 * @param {string} species
 * @param {string[]} keys Those of a whole set.
 * @returns {Offer[]}
 */
function usageOffers(usage, species, keys) {
  const {sets, spreads = [], items = [], abilities = [], format, month} = usage;
  const source = [format, month].filter(Boolean).join(', ');
  const single = (/** @type {string} */ key, /** @type {typeof items} */ list) =>
    (list.length > 1 ? list : []).slice(0, MOST_OF_A_KIND).map(({name, share}) =>
      ({label: name ?? 'No item', detail: percent(share), gives: {[key]: name ?? undefined},
        keys: [key]}));
  return [
    ...sets.map(({name, pokemon}) => ({
      label: name === 'usual' ? 'Usual set' : name,
      detail: name === 'usual' ? source : 'named set',
      gives: belongingsOf(pokemon, species),
      keys,
    })),
    ...spreads.slice(0, MOST_OF_A_KIND).map(({nature, evs, share}) => ({
      label: `${nature}, ${spreadText(evs)}`,
      detail: percent(share),
      gives: {nature, evs},
      keys: ['nature', 'evs'],
    })),
    ...single('item', items),
    ...single('ability', abilities),
  ];
}

/**
 * @param {Cursor} set
 * @param {boolean} withMoves
 */
export function setChooser(set, withMoves) {
  const keys = withMoves ? [...SET_KEYS, 'moves'] : SET_KEYS;
  return chooser(`${set.id}-sets`, 'Other sets', async () => {
    const species = set.at('species').get() ?? '?';
    const [usage, members] = await Promise.all([usageOf(set, species), keptMembers(set)]);
    /** @type {Offer[]} */
    const offers = [
      ...members.map((member) => ({label: member.nickname ?? member.species, detail: 'my team',
        gives: editable(member), keys: [...keys, 'species', ...member.level ? ['level'] : []]})),
      ...usage ? usageOffers(usage, species, keys) : [],
      ...keptFor(set).map(({name, given}) =>
        ({label: `The set that ${name} had`, detail: '', gives: without(given, 'ability'), keys})),
      {label: 'A blank set', detail: '', gives: {}, keys: SET_KEYS},
    ];
    return offers.map(({label, detail, gives, keys: taken}) => ({
      label,
      detail,
      take: () => set.update((former) => ({
        ...without(former, ...taken),
        ...only(gives, ...taken),
        aside: without(former?.aside, 'claim'),
      }), {notice: `Loaded: ${label}.`}),
    }));
  });
}
