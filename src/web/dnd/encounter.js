// A party against monsters.
import {post} from '../api.js';
import {lineChart} from '../charts.js';
import {group, numberField, repeated, row, selectField, textField} from '../controls.js';
import {fold} from '../dom.js';
import {amount, percent} from '../numbers.js';
import {asked, characterEditor, classRows, editable, spellOutBuild} from './character-form.js';
import {editionOf, loadEditions} from './reference.js';
import {monsterPicker, rulesField} from './target.js';
import {assumptions} from './views.js';
import {figures, headline, meter, notes, section, table} from '../views.js';

/** @typedef {Reply<typeof ROUTE>} Encounter */

const ROUTE = '/v1/dnd/encounter';
const MOST_ENTRIES = 20;

const DIFFICULTIES = {low: 'Low', moderate: 'Moderate', high: 'High', beyondHigh: 'Beyond high'};

/** @type {import('../controls.js').Choice[]} */
const TARGETING =
  [['weakest', 'The weakest'], ['random', 'Anyone'], ['inOrder', 'The first listed']];

/**
 * @param {string} name
 * @param {number} level
 */
const member = (name, level = 5) => ({character: {classes: [{class: name, level}]}});

/** @param {Cursor} entry */
function overrides(entry) {
  return [
    numberField(entry.at('count'), 'How many', {placeholder: '1'}),
    numberField(entry.at('ac'), 'AC', {placeholder: 'Usual'}),
    numberField(entry.at('hp'), 'Hit points', {placeholder: 'Usual'}),
  ];
}

/**
 * @param {Cursor} entry
 * @param {import('./reference.js').Edition} edition
 * @param {string} title
 * @param {Child} remove
 */
function entryEditor(entry, edition, title, remove) {
  const character = entry.at('character');
  if (!character.get()) {
    return group(title, remove, row(monsterPicker(entry), overrides(entry)));
  }
  return group(title, remove, classRows(character, edition.classes),
    fold(`${entry.id}-more`, 'Weapons, spells, defences and healing',
      row(textField(entry.at('name'), 'Name'), overrides(entry)),
      row(textField(entry.at('healing', 'amount'), 'Raises an ally to', {placeholder: '1d4+4'}),
        numberField(entry.at('healing', 'uses'), 'Times', {placeholder: '1'})),
      characterEditor(character, edition)));
}

/**
 * @param {string} label
 * @param {Encounter['party']} creatures
 */
function sideTable(label, creatures) {
  return table(label, [label, 'Goes down', 'HP left', 'Deals'],
    creatures.map(({name, hp, dropChance, meanHP, meanDamage}) =>
      [name, percent(dropChance), `${amount(meanHP)} of ${hp}`, amount(meanDamage)]));
}

/** @param {Encounter} reply */
function encounterView(reply) {
  const {winChance, margin, dropChance, difficulty, rounds, byRound} = reply;
  const series = (/** @type {string} */ label, /** @type {'winChance' | 'lossChance'} */ key) =>
    ({label, points: byRound.map((each) => ({x: each.round, y: each[key]}))});
  return [
    headline(percent(winChance), `to win, ± ${amount(100 * margin, margin < 0.001 ? 2 : 1)}`,
      reply.summary),
    meter(0, winChance),
    figures(
      difficulty &&
        ['By the 2024 book', `${DIFFICULTIES[difficulty.label]}, ${amount(difficulty.xp)} XP`],
      ['Someone goes down', percent(dropChance)],
      ['Rounds', amount(rounds.mean, 1)]),
    notes(reply.notes),
    sideTable('Party', reply.party),
    sideTable('Monsters', reply.monsters),
    section('How it stands after each round', lineChart({title: 'Round'},
      {title: 'Chance', format: percent},
      [series('Won', 'winChance'), series('Lost', 'lossChance')])),
    assumptions('assumptions', 'What is assumed', reply.assumptions),
  ];
}

/**
 * @param {Typed[]} entries
 * @param {(character: Typed) => Typed} change
 */
function withCharacters(entries, change) {
  return entries?.map((entry) =>
    (entry.character ? {...entry, character: change(entry.character)} : entry));
}

/** @type {Panel<import('./reference.js').Editions>} */
export const encounterPanel = {
  id: 'dnd/encounter',
  title: 'Encounter',
  purpose: 'Will my party survive this?',
  example: {
    party: ['Fighter', 'Rogue', 'Warlock'].map((name) => member(name)),
    monsters: [{monster: 'Ogre', count: 4}],
  },
  load: loadEditions,
  form(state, editions) {
    const edition = editionOf(editions, state);
    /** @type {(key: string, noun: string, fresh: Typed) => Child} */
    const side = (key, noun, fresh) =>
      Object.values(repeated(state.at(key), {noun, least: 1, most: MOST_ENTRIES, fresh},
        (entry, title, remove) => entryEditor(entry, edition, title, remove)));
    const level = () => state.at('party', 0, 'character', 'classes', 0, 'level').get();
    return [
      side('monsters', 'monster', {monster: 'Goblin'}),
      side('party', 'character', () => member('Cleric', level())),
      group('The fight', rulesField(state), row(
        selectField(state.at('partyTargeting'), 'The party attacks', TARGETING),
        selectField(state.at('monsterTargeting'), 'Monsters attack',
          [TARGETING[1], TARGETING[0], TARGETING[2]]),
        numberField(state.at('areaTargets'), 'Area catches', {placeholder: '2'}),
        numberField(state.at('fights'), 'Fights', {placeholder: '10000', step: 1000}))),
    ];
  },
  async calculate(state, signal, editions) {
    const edition = editionOf(editions, state);
    for (const index of state.get().party?.keys() ?? []) {
      spellOutBuild(state.at('party', index, 'character'), edition);
    }
    const {party, monsters, ...rest} = state.inForce();
    const side = (/** @type {Typed[]} */ entries) =>
      withCharacters(entries, (character) => asked(character, edition));
    const request = {...rest, party: side(party), monsters: side(monsters)};
    const reply = await post(ROUTE, request, signal);
    return {summary: reply.summary, call: {route: ROUTE, request}, view: encounterView(reply)};
  },
  adopt: (route, {party, monsters, ...rest}) => route === ROUTE &&
    {...rest, party: withCharacters(party, editable), monsters: withCharacters(monsters, editable)},
};
