// A character's damage per round.
import {linkTo} from '../address.js';
import {post} from '../api.js';
import {Combobox} from '../combobox.js';
import {group, plainInput} from '../controls.js';
import {characterEditor, editable} from './character-form.js';
import {withoutIdleFlags} from './features.js';
import {editionOf, folded, loadEditions} from './reference.js';
import {AC_RANGE, fightOf, targetGroup} from './target.js';
import {assumptions, fightView} from './views.js';
import {tag} from '../dom.js';

const ROUTE = '/v1/dnd/character';

/**
 * Copies a stored build into the form, where it can be changed. Looking through the list changes
 * nothing, which a select could not promise: there, an arrow key is a choice.
 * @param {Cursor} character
 * @param {import('./reference.js').Build[]} builds
 */
function buildChooser(character, builds) {
  const label = 'Start from a build';
  const input = plainInput('build', {'aria-label': label, placeholder: `${label}…`});
  return new Combobox(input, 'Builds', {
    search: async (text) => builds.filter(({name}) => folded(name).includes(folded(text)))
      .map(({name}) => ({value: name})),
    pick(name) {
      const build = builds.find((each) => each.name === name);
      character.set(editable(build?.character),
        {reshape: true, notice: `${name} took the place of the character.`});
    },
  }).element;
}

/** @param {Cursor} state */
function comparisonLink(state) {
  const link = tag('a', {id: 'compare', class: 'action'}, 'Compare with other builds');
  state.watch(() => {
    link.href = linkTo({panel: 'dnd/compare', addition: state.inForce()});
  });
  return link;
}

/** @type {Panel<import('./reference.js').Editions>} */
export const characterPanel = {
  id: 'dnd/character',
  title: 'Character',
  purpose: 'What does my character deal in a round?',
  example: {
    character: {
      classes: [{class: 'Fighter', subclass: 'Champion', level: 11}],
      fightingStyles: ['Great Weapon Fighting'],
      feats: ['Great Weapon Master'],
    },
    target: {monster: 'Troll'},
    rounds: 3,
  },
  load: loadEditions,
  form(state, editions) {
    const character = state.at('character');
    const {classes, builds} = editionOf(editions, state);
    return [
      targetGroup(state),
      group('Character', buildChooser(character, builds),
        characterEditor(character, classes), comparisonLink(state)),
    ];
  },
  async calculate(state, signal, editions) {
    const {fight, showing} = await fightOf(state, signal);
    const character = withoutIdleFlags(fight.character, editionOf(editions, state).classes);
    const request = {acRange: AC_RANGE, ...fight, character};
    const reply = await post(ROUTE, {...request, explain: true}, signal);
    const view = [
      fightView(reply),
      assumptions('assumptions', 'What is assumed', reply.assumptions),
    ];
    return {summary: reply.summary, call: {route: ROUTE, request}, view, ...showing(reply.target)};
  },
  adopt: (route, request) =>
    route === ROUTE && {...request, character: editable(request.character)},
};
