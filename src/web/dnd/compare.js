// Builds side by side, by level and by Armor Class.
import {get, post} from '../api.js';
import {inForce} from '../aside.js';
import {lineChart} from '../charts.js';
import {group, numberField, repeated, row, textField} from '../controls.js';
import {asked, characterEditor, classRows, editable, levelOf} from './character-form.js';
import {editionOf, loadEditions, rulesOf} from './reference.js';
import {AC_RANGE, fightOf, targetGroup} from './target.js';
import {assumptions} from './views.js';
import {box, button, fold} from '../dom.js';
import {repointing} from '../faults.js';
import {amount} from '../numbers.js';
import {picker} from '../picker.js';
import {folded, only, same, without} from '../values.js';
import {headline, meter, notes, section, table} from '../views.js';

/**
 * @typedef {Reply<typeof ROUTE>} Comparison
 * @typedef {import('./reference.js').Edition} Edition
 */

const TIE = 1e-9;
const ROUTE = '/v1/dnd/compare';
const LEVEL_RANGE = [1, 20];
const USUAL_LEVEL = 11;

/**
 * @param {Cursor} contender
 * @param {Edition} edition
 */
function storedBuild(contender, {builds}) {
  const rules = rulesOf(contender);
  /** @type {import('../picker.js').Search} */
  const search = async (q) => {
    const {items} = await get('/v1/dnd/builds', {rules, q});
    return items.map(({name}) => ({value: name}));
  };
  const customise = () => {
    const name = contender.at('build').get();
    const build = builds.find((each) => folded(each.name) === folded(name ?? ''));
    // An unknown name already has its error.
    if (build) {
      contender.set({name, character: editable(build.character)}, {reshape: true});
    }
  };
  return [
    picker(contender.at('build'), `Build ${Number(contender.path.at(-1)) + 1}`, search),
    button('Customise', customise, {id: `${contender.id}-editor-title`, class: 'quiet'}),
  ];
}

/**
 * @param {Cursor} builds
 * @param {Edition} edition
 */
function contenders(builds, edition) {
  const rules = {noun: 'build', least: 1, most: 8, fresh: {build: 'berserker-barbarian'}};
  return repeated(builds, rules, (contender, title, remove) => {
    const character = contender.at('character');
    return character.get()
      ? [row(textField(contender.at('name'), title, {size: 'large'}), remove),
        fold(`${contender.id}-editor`, 'Its character',
          classRows(character, edition.classes, {scales: true}),
          characterEditor(character, edition))]
      : row(storedBuild(contender, edition), remove);
  });
}

/**
 * @param {Comparison} comparison
 * @param {'level' | 'ac'} axis
 * @param {string} title
 */
function comparisonChart({builds, grid}, axis, title) {
  return lineChart({title}, {title: 'Damage per round'}, builds.map(({label}, index) =>
    ({label, points: grid.map((cell) => ({x: cell[axis] ?? 0, y: cell.dpr[index]}))})));
}

/** @param {Comparison} comparison */
function ranking({builds, ranking: ranks}) {
  return table('Ranking', ['Build', '', 'Per round'], ranks.map(({index, dpr}) => {
    const bar = meter(0, dpr / (ranks[0].dpr || 1));
    bar.style.setProperty('--tint', `var(--series-${index % 6})`);
    return [builds[index].label, bar, amount(dpr, 2)];
  }));
}

/**
 * @param {Comparison} comparison
 * @param {string} where
 */
function leaders({builds, ranking: ranks}, where) {
  const best = ranks.filter(({dpr}) => ranks[0].dpr - dpr <= TIE);
  const labels = new Intl.ListFormat('en').format(best.map(({index}) => builds[index].label));
  return headline(labels, `${best.length > 1 ? 'tie' : 'leads'} ${where}`);
}

/**
 * Returns a name for the user's own character that no contender has.
 * @param {Typed} character
 * @param {Typed[]} builds
 */
function freeName(character, builds) {
  const first = `My ${character?.classes?.[0]?.class ?? 'character'}`;
  const names = [first, ...builds.map((_, index) => `${first} ${index + 2}`)];
  return names.find((name) => builds.every((build) => build?.name !== name));
}

/**
 * Puts the Character panel's character first among the contenders. Its level and its fight come
 * along, but never in place of what the user has set here.
 * @type {NonNullable<Panel['add']>}
 */
function addCharacter(state, {character, ...fight}) {
  const own = state.get();
  const builds = Array.isArray(own.builds) ? own.builds : [];
  const isThere = builds.some((/** @type {Typed} */ build) =>
    same(inForce(build?.character), character));
  const offered = {...fight, level: levelOf(character)};
  const carried = own.aside?.carried ?? {};
  const untouched = ['rules', 'target', 'rounds', 'day', 'level']
    .filter((key) => own[key] === undefined || same(own[key], carried[key]));
  const taken = only(offered, ...untouched);
  state.set({
    ...without(own, ...untouched),
    ...taken,
    builds: isThere ? builds : [{name: freeName(character, builds), character}, ...builds],
    aside: {carried: taken},
  }, {
    reshape: true,
    notice: 'Your character has joined. All builds share one level, rules and fight.',
  });
}

/** @type {Panel<import('./reference.js').Editions>} */
export const comparePanel = {
  id: 'dnd/compare',
  title: 'Compare',
  purpose: 'Which build deals the most, and when?',
  emphasis: 'result',
  example: {
    builds: ['champion-fighter', 'hexblade-paladin', 'assassin-rogue', 'hex-warlock']
      .map((build) => ({build})),
  },
  load: loadEditions,
  form(state, editions) {
    const {items, add} = contenders(state.at('builds'), editionOf(editions, state));
    const level = numberField(state.at('level'), 'At level', {placeholder: String(USUAL_LEVEL)});
    return [
      group('Builds', false, row(level), items, row(add)),
      targetGroup(state, {hasDay: true}),
    ];
  },
  async calculate(state, signal, editions) {
    const {fight: {level = USUAL_LEVEL, ...given}, shown} = await fightOf(state, signal);
    const edition = editionOf(editions, state);
    const builds = given.builds?.map((/** @type {Typed} */ build) => (build.character
      ? {...build, character: asked(build.character, edition)}
      : build));
    const fight = {...given, builds};
    const request = {...fight, levelRange: [level, level]};
    const sweeps = [{...fight, levelRange: LEVEL_RANGE}, {...request, acRange: AC_RANGE}];
    const [here, byLevel, byAc] = await Promise.all(
      [request, ...sweeps].map((each) => post(ROUTE, each, signal)),
    ).catch(repointing((pointer) => pointer.replace(/^\/levelRange.*/, '/level')));
    const [{ac}] = here.grid;
    const remarks = (byLevel.notes ?? []).map(({text}) => text);
    const foe = given.target?.monster ? `${given.target.monster} (AC ${ac})` : `AC ${ac}`;
    const fights = given.day?.encounters;
    const day = fights > 1 ? `, over a day of ${fights} fights` : '';
    const view = [
      leaders(here, `at level ${level} against ${foe}${day}`),
      ranking(here),
      section(`By level, against ${foe}`, comparisonChart(byLevel, 'level', 'Level')),
      section(`By Armor Class, at level ${level}`, comparisonChart(byAc, 'ac', 'Armor Class')),
      notes(here.notes),
      box('folds',
        assumptions('remarks', 'Notes on other levels', remarks),
        here.builds.map(({label, assumptions: list}, index) =>
          assumptions(`assumptions-${index}`, `What is assumed of ${label}`, list))),
    ];
    return {summary: here.summary, call: {route: ROUTE, request}, view, ...shown};
  },
  add: addCharacter,
  adopt(route, {builds, levelRange, ...rest}) {
    const levels = route === ROUTE &&
      builds.map((/** @type {Typed} */ each) => levelOf(each.character));
    // The panel shows every level and AC, but ranks all the builds at one level.
    return levels && (levelRange || new Set(levels).size === 1) && {
      ...without(rest, 'acRange'),
      level: levelRange?.[1] ?? levels[0],
      builds: builds.map((/** @type {Typed} */ each) =>
        (each.character ? {...each, character: editable(each.character)} : each)),
    };
  },
};
