// Builds side by side, by level and by Armor Class.
import {get, post} from './api.js';
import {lineChart} from './charts.js';
import {group, numberField, repeated, row, textField} from './controls.js';
import {characterEditor, editable} from './dnd-character-form.js';
import {AC_RANGE, rulesOf, targetGroup} from './dnd-target.js';
import {assumptions} from './dnd-views.js';
import {box, button, fold} from './dom.js';
import {repointing} from './faults.js';
import {amount} from './numbers.js';
import {picker} from './picker.js';
import {headline, meter, notes, section, table} from './views.js';

/** @typedef {Reply<typeof ROUTE>} Comparison */

const ROUTE = '/v1/dnd/compare';
const LEVEL_RANGE = [1, 20];
const USUAL_LEVEL = 11;

/** @param {Cursor} contender */
function storedBuild(contender) {
  const rules = rulesOf(contender);
  /** @type {import('./picker.js').Search} */
  const search = async (q) => {
    const {items} = await get('/v1/dnd/builds', {rules, q});
    return items.map(({name}) => ({value: name}));
  };
  const customise = async () => {
    const name = contender.at('build').get();
    // An unknown name already has its error.
    const build = await get('/v1/dnd/builds/{name}', {rules, name}).catch(() => undefined);
    if (build?.character) {
      contender.set({name, character: editable(build.character)}, {reshape: true});
    }
  };
  return [
    picker(contender.at('build'), `Build ${Number(contender.path.at(-1)) + 1}`, search),
    button('Customise', customise, {id: `${contender.id}-editor-title`, class: 'quiet'}),
  ];
}

/** @param {Cursor} builds */
async function contenders(builds) {
  const editors = await Promise.all((builds.get() ?? []).map(
    (/** @type {Typed} */ {character}, /** @type {number} */ index) =>
      character && characterEditor(builds.at(index, 'character'))));
  const rules = {noun: 'build', least: 1, most: 8, fresh: {build: 'berserker-barbarian'}};
  return repeated(builds, rules, (contender, title, remove) => {
    const editor = editors[Number(contender.path.at(-1))];
    return editor
      ? [row(textField(contender.at('name'), title, {size: 'large'}), remove),
        fold(`${contender.id}-editor`, 'Its character', editor)]
      : row(storedBuild(contender), remove);
  });
}

/**
 * @param {Comparison} comparison
 * @param {'level' | 'ac'} axis
 * @param {string} title
 */
function comparisonChart({builds, grid}, axis, title) {
  return lineChart({title}, {title: 'Damage per round'}, builds.map(({name}, index) =>
    ({label: name, points: grid.map((cell) => ({x: cell[axis] ?? 0, y: cell.dpr[index]}))})));
}

/** @param {Comparison} comparison */
function ranking({ranking: ranks}) {
  return table('Ranking', ['Build', '', 'Per round'], ranks.map(({index, name, dpr}) => {
    const bar = meter(0, dpr / (ranks[0].dpr || 1));
    bar.style.setProperty('--tint', `var(--series-${index % 6})`);
    return [name, bar, amount(dpr, 2)];
  }));
}

/** @type {Panel} */
export const comparePanel = {
  id: 'dnd/compare',
  title: 'Compare',
  purpose: 'Which build deals the most, and when?',
  emphasis: 'result',
  example: {
    builds: ['champion-fighter', 'hexblade-paladin', 'assassin-rogue', 'hex-warlock']
      .map((build) => ({build})),
    target: {ac: 16},
  },
  async form(state) {
    const {items, add} = await contenders(state.at('builds'));
    const level = numberField(state.at('level'), 'At level', {placeholder: String(USUAL_LEVEL)});
    return [group('Builds', false, row(level), items, row(add)), targetGroup(state)];
  },
  async calculate(state, signal) {
    const {level = USUAL_LEVEL, ...fight} = state.get();
    const request = {...fight, levelRange: [level, level]};
    const sweeps = [{...fight, levelRange: LEVEL_RANGE}, {...request, acRange: AC_RANGE}];
    const [here, byLevel, byAc] = await Promise.all(
      [request, ...sweeps].map((each) => post(ROUTE, each, signal)),
    ).catch(repointing((pointer) => pointer.replace(/^\/levelRange.*/, '/level')));
    const [{ac}] = here.grid;
    const remarks = (byLevel.notes ?? []).map(({text}) => text);
    const view = [
      headline(here.ranking[0].name, `leads at level ${level} against AC ${ac}`),
      ranking(here),
      section(`By level, against AC ${ac}`, comparisonChart(byLevel, 'level', 'Level')),
      section(`By Armor Class, at level ${level}`, comparisonChart(byAc, 'ac', 'Armor Class')),
      notes(here.notes),
      box('folds',
        assumptions('remarks', 'Notes on other levels', remarks),
        here.builds.map(({name, assumptions: list}, index) =>
          assumptions(`assumptions-${index}`, `What is assumed of ${name}`, list))),
    ];
    return {summary: here.summary, call: {route: ROUTE, request}, view};
  },
};
