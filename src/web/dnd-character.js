// A character's damage per round.
import {linkTo} from './address.js';
import {get, post} from './api.js';
import {group, named, selectField} from './controls.js';
import {characterEditor, editable} from './dnd-character-form.js';
import {AC_RANGE, rulesOf, targetDefaults, targetGroup} from './dnd-target.js';
import {assumptions, fightView} from './dnd-views.js';
import {tag} from './dom.js';
import {without} from './state.js';

const ROUTE = '/v1/dnd/character';

/**
 * A stored build is copied into the form, where it can be changed.
 * @param {Cursor} character
 */
async function buildField(character) {
  const {items} = await get('/v1/dnd/builds', {rules: rulesOf(character), limit: 2000});
  const choices = named(items.map(({name}) => name), 'Start from a build…');
  return selectField(character.at('build'), 'Start from a build', choices, {
    unlabelled: true,
    choose(name) {
      const build = items.find((item) => item.name === name);
      character.set(build ? editable(build.character) : without(character.get(), 'build'),
        {reshape: true});
    },
  });
}

/** @param {Cursor} state */
function comparisonLink(state) {
  const {character, ...fight} = state.get();
  const builds = [{name: 'My character', character}, {build: 'hex-warlock'}];
  const href = linkTo({panel: 'dnd/compare', state: {...fight, builds}});
  return tag('a', {id: 'compare', class: 'action', href}, 'Compare with other builds');
}

/** @type {Panel} */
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
  async form(state) {
    const character = state.at('character');
    const [build, editor] = await Promise.all([buildField(character), characterEditor(character)]);
    return [targetGroup(state), group('Character', build, editor)];
  },
  async calculate(state, signal) {
    const request = {acRange: AC_RANGE, ...state.get()};
    const reply = await post(ROUTE, {...request, explain: true}, signal);
    const view = [
      fightView(reply),
      assumptions('assumptions', 'What is assumed', reply.assumptions),
      comparisonLink(state),
    ];
    const defaults = targetDefaults(reply.target);
    return {summary: reply.summary, call: {route: ROUTE, request}, view, defaults};
  },
  adopt: (route, request) =>
    route === ROUTE && {...request, character: editable(request.character)},
};
