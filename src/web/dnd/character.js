// A character's damage per round.
import {linkTo} from '../address.js';
import {post} from '../api.js';
import {group} from '../controls.js';
import {chooser} from '../picker.js';
import {characterEditor, classRows, editable, spellOutBuild} from './character-form.js';
import {withoutIdleFlags} from './features.js';
import {editionOf, loadEditions} from './reference.js';
import {AC_RANGE, fightOf, targetGroup} from './target.js';
import {fightView} from './views.js';
import {tag} from '../dom.js';

const ROUTE = '/v1/dnd/character';

/**
 * Copies a stored build into the form, where it can be changed.
 * @param {Cursor} character
 * @param {import('./reference.js').Build[]} builds
 */
function buildChooser(character, builds) {
  return chooser('build', 'Start from a build', async () => builds.map((build) => ({
    label: build.name,
    take: () => character.set(editable(build.character),
      {reshape: true, notice: `${build.name} took the place of the character.`}),
  })));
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
        classRows(character, classes), characterEditor(character, classes), comparisonLink(state)),
    ];
  },
  async calculate(state, signal, editions) {
    spellOutBuild(state.at('character'), editionOf(editions, state));
    const {fight, showing} = await fightOf(state, signal);
    const character = withoutIdleFlags(fight.character, editionOf(editions, state).classes);
    const request = {acRange: AC_RANGE, ...fight, character};
    const reply = await post(ROUTE, {...request, explain: true}, signal);
    const view = fightView(reply, reply.assumptions);
    return {summary: reply.summary, call: {route: ROUTE, request}, view, ...showing(reply.target)};
  },
  adopt: (route, request) =>
    route === ROUTE && {...request, character: editable(request.character)},
};
