// The weapons, fighting styles and feats with which a character deals the most.
import {linkTo} from '../address.js';
import {post} from '../api.js';
import {group, numberField, row} from '../controls.js';
import {asked, characterEditor, classRows, editable, spellOutBuild} from './character-form.js';
import {editionOf, loadEditions} from './reference.js';
import {fightOf, targetGroup} from './target.js';
import {assumptions} from './views.js';
import {tag} from '../dom.js';
import {amount} from '../numbers.js';
import {without} from '../values.js';
import {headline, notes, table} from '../views.js';

const ROUTE = '/v1/dnd/optimize';

/**
 * @param {Reply<typeof ROUTE>} reply
 * @param {Typed} setting The rest of a state of Character.
 */
function findingsView({summary, builds, tried, notes: remarks, assumptions: assumed}, setting) {
  const [best] = builds;
  const rows = builds.map(({character, text, dpr}) => {
    const state = {...setting, character: editable(character)};
    return [tag('a', {href: linkTo({panel: 'dnd/character', state})}, text), amount(dpr, 2)];
  });
  return [
    headline(amount(best.dpr, 2), 'damage per round at best', summary),
    table('Best builds', ['Build', 'Per round'], rows),
    tag('p', {class: 'muted small'}, `The best of ${amount(tried)} builds. Each feat takes the ` +
      'place of an ability score increase. Choose a build to see it in Character.'),
    notes(remarks),
    assumptions('assumptions', 'What is assumed of the best', assumed),
  ];
}

/** @type {Panel<import('./reference.js').Editions>} */
export const optimizePanel = {
  id: 'dnd/optimize',
  title: 'Best build',
  purpose: 'Which weapon, style and feats deal the most?',
  example: {
    character: {classes: [{class: 'Fighter', subclass: 'Battle Master', level: 6}]},
    rounds: 3,
  },
  load: loadEditions,
  form(state, editions) {
    const character = state.at('character');
    const edition = editionOf(editions, state);
    return [
      targetGroup(state, {hasDay: true}),
      group('What is decided', false,
        classRows(character, edition.classes),
        characterEditor(character, edition, {isDraft: true}),
        row(numberField(state.at('top'), 'Show best', {placeholder: '10'}))),
    ];
  },
  async calculate(state, signal, editions) {
    const edition = editionOf(editions, state);
    spellOutBuild(state.at('character'), edition);
    const {fight, shown} = await fightOf(state, signal);
    const request = {...fight, character: asked(fight.character, edition)};
    const reply = await post(ROUTE, request, signal);
    const view = findingsView(reply, without(state.inForce(), 'top'));
    return {summary: reply.summary, call: {route: ROUTE, request}, view, ...shown};
  },
  adopt: (route, request) =>
    route === ROUTE && {...request, character: editable(request.character)},
};
