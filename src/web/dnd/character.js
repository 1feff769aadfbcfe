// A character's damage per round.
import {linkTo} from '../address.js';
import {post} from '../api.js';
import {group, row} from '../controls.js';
import {chooser} from '../picker.js';
import {asked, characterEditor, classRows, editable, spellOutBuild} from './character-form.js';
import {editionOf, loadEditions} from './reference.js';
import {AC_RANGE, fightOf, targetGroup} from './target.js';
import {acLine, fightView} from './views.js';
import {tag} from '../dom.js';
import {amount} from '../numbers.js';
import {without} from '../values.js';
import {figures, table} from '../views.js';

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
function onwardLinks(state) {
  const comparison = tag('a', {id: 'compare', class: 'action'}, 'Compare with other builds');
  const search = tag('a', {id: 'optimize', class: 'action'}, 'Find its best build');
  state.watch(() => {
    const {character, ...fight} = state.inForce();
    const draft = without(character, 'weapon', 'offHand', 'twoHanded', 'fightingStyles', 'feats');
    comparison.href = linkTo({panel: 'dnd/compare', addition: state.inForce()});
    search.href = linkTo({panel: 'dnd/optimize', state: {...fight, character: draft}});
  });
  return row(comparison, search);
}

/**
 * Returns the damage by Armor Class with -5/+10 and without it.
 * @param {Typed} request
 * @param {AbortSignal} signal
 */
function tradeLines(request, signal) {
  return Promise.all([['on', 'With −5/+10'], ['off', 'Without']].map(async ([choice, label]) => {
    const character = {...request.character, powerAttack: choice};
    return acLine(label, await post(ROUTE, {...request, character}, signal));
  }));
}

/** @param {Reply<typeof ROUTE>} reply */
function outlookView({dpr: mean, burst, breakEvenAc, byEncounter = []}) {
  return [
    figures(
      amount(burst, 2) !== amount(mean, 2) && ['Best round', amount(burst, 2)],
      typeof breakEvenAc === 'number' && ['−5/+10 pays up to', `AC ${breakEvenAc}`]),
    byEncounter.length > 1 && [
      table('The day', ['Fight', 'Per round'],
        byEncounter.map(({dpr}, index) => [index + 1, amount(dpr, 2)])),
      tag('p', {class: 'muted small'},
        "The chart by Armor Class is the day's mean. All else below is of the first fight."),
    ],
  ];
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
    const edition = editionOf(editions, state);
    return [
      targetGroup(state, {hasDay: true}),
      group('Character', buildChooser(character, edition.builds),
        classRows(character, edition.classes), characterEditor(character, edition),
        onwardLinks(state)),
    ];
  },
  async calculate(state, signal, editions) {
    spellOutBuild(state.at('character'), editionOf(editions, state));
    const {fight, shown} = await fightOf(state, signal);
    const character = asked(fight.character, editionOf(editions, state));
    const request = {acRange: AC_RANGE, ...fight, character};
    const reply = await post(ROUTE, {...request, explain: true}, signal);
    const lines = reply.breakEvenAc ? await tradeLines(request, signal) : undefined;
    const view = fightView(reply, {outlook: outlookView(reply), lines});
    return {summary: reply.summary, call: {route: ROUTE, request}, view, ...shown};
  },
  adopt: (route, request) =>
    route === ROUTE && {...request, character: editable(request.character)},
};
