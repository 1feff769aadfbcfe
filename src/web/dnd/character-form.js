// The form of a character. Its classes, and the flags that each has, come from the service.
import {get} from '../api.js';
import {broughtBack, putAside} from '../aside.js';
import {chips, dormant, listToggles, named, numberField, repeated, row, selectField, shownWhile,
  toggle} from '../controls.js';
import {featureControls, idleFlags, situationChips} from './features.js';
import {askedMagic, editableMagic, magicRows} from './magic.js';
import {rulesOf} from './reference.js';
import {routineEditor} from './routine-form.js';
import {ABILITIES} from './target.js';
import {box, fold, tag} from '../dom.js';
import {readPercent} from '../numbers.js';
import {picker} from '../picker.js';
import {folded, without} from '../values.js';

/**
 * @typedef {import('./reference.js').CharacterClass} CharacterClass
 * @typedef {import('./reference.js').Edition} Edition
 */

/** These are cast with a weapon. */
const WEAPON_CANTRIPS = ['Booming Blade', 'Green-Flame Blade', 'True Strike'];
/** These may cast any cantrip beside one. */
const SPELLBLADES = ['Eldritch Knight', 'Bladesinger', 'Valor'];
const ELEMENTS = ['fire', 'acid', 'cold', 'lightning', 'thunder'];

/**
 * Returns a character as the form holds it, with a list of classes even if it has only one.
 * @param {Typed} character
 */
export function editable({class: only, subclass, level, classes, ...given}) {
  const rest = {...given, ...editableMagic(given)};
  if (only) {
    return {...rest, classes: [{class: only, subclass, level}]};
  }
  return {...rest, classes, subclass, level: level === levelOf({classes}) ? undefined : level};
}

/**
 * Returns a character of the form as a request has it, without what does not apply just now.
 * @param {Typed} character
 * @param {Edition} edition
 */
export function asked(character, edition) {
  const kept = without(character, ...idleFlags(character, edition));
  const precisionWithin = kept.maneuvers === 'precision' ? kept.precisionWithin : undefined;
  return {...kept, ...askedMagic(kept), precisionWithin};
}

/**
 * Writes out a stored build that a line or a link only names, so that the form shows all of it.
 * @param {Cursor} character
 * @param {Edition} edition
 */
export function spellOutBuild(character, {builds}) {
  const {build: name, level, ...given} = character.inForce() ?? {};
  const build = name && builds.find((each) => folded(each.name) === folded(name));
  if (build) {
    const stored = editable(build.character);
    const own = Object.entries({...given, ...editableMagic(given)})
      .filter(([, value]) => value !== undefined);
    character.recast({...stored, ...Object.fromEntries(own),
      classes: atLevel(stored.classes, level)});
  }
}

/**
 * Returns classes with a total level: the last ones go first, and the last one grows.
 * @param {{level: number}[]} classes
 * @param {number} [total]
 */
function atLevel(classes, total) {
  let left = total ?? levelOf({classes}) ?? 1;
  return classes.map((entry, index) => {
    const level = index === classes.length - 1 ? left : Math.min(left, entry.level);
    left -= level;
    return {...entry, level};
  }).filter(({level}) => level > 0);
}

/**
 * Returns a character's level, if it says.
 * @param {Typed} character
 * @returns {number | undefined}
 */
export function levelOf(character) {
  const levels = Array.isArray(character?.classes) &&
    character.classes.map((/** @type {Typed} */ entry) => Number(entry?.level ?? 1));
  const sum = levels && levels.reduce((/** @type {number} */ total, /** @type {number} */ each) =>
    total + each, 0);
  return character?.level ?? (sum || undefined);
}

/**
 * @param {Cursor} character
 * @param {CharacterClass[]} known
 * @param {{scales?: boolean}} options A character that `scales` is taken at other levels, so its
 *   levels only say when its next class starts.
 */
export function classRows(character, known, {scales = false} = {}) {
  const entries = character.at('classes').get() ?? [];
  const free = (/** @type {unknown} */ own) => known.map(({name}) => name).filter((name) =>
    name === own || !entries.some((/** @type {Typed} */ entry) => entry.class === name));
  const [next] = [...free(undefined).filter((name) => name === 'Rogue'), ...free(undefined)];
  const rules = {noun: 'class', least: 1, most: known.length, fresh: {class: next, level: 1}};
  const {items, add} = repeated(character.at('classes'), rules, (entry, _, remove) => {
    const own = known.find(({name}) => name === entry.at('class').get());
    const choose = (/** @type {string} */ name) => entry.update((former) =>
      ({...broughtBack(putAside(former, former.class, 'subclass'), name), class: name}),
    {reshape: true});
    return row(
      selectField(entry.at('class'), 'Class', named(free(own?.name)), {choose}),
      selectField(entry.at('subclass'), 'Subclass', named(own?.subclasses ?? [], 'None'),
        {reshape: true}),
      scales && entry.path.at(-1) === entries.length - 1
        ? dormant(entry.at('level'))
        : numberField(entry.at('level'), scales ? 'For levels' : 'Level', {placeholder: '1'}),
      remove);
  });
  return [items, box('row', add)];
}

/**
 * @param {Typed} character
 * @param {string} [cantrip]
 */
function allowsWeapon({classes = []}, cantrip = '') {
  return WEAPON_CANTRIPS.includes(cantrip) ||
    classes.some((/** @type {Typed} */ entry) => SPELLBLADES.includes(entry.subclass));
}

/**
 * Returns the way to choose one kind of main attack. The rival kind is aside for as long as the two
 * cannot go together.
 * @param {Cursor} character
 * @param {string} kind
 * @param {string} rival
 * @returns {(name: string | undefined, manner?: Manner) => void}
 */
function mainAttack(character, kind, rival) {
  return (name, manner) => character.update((former) => {
    const chosen = {...former, [kind]: name};
    if (name && !allowsWeapon(chosen, chosen.cantrip)) {
      return putAside(chosen, rival, rival);
    }
    return chosen[rival] ? chosen : broughtBack(chosen, rival);
  }, manner);
}

/**
 * @param {Cursor} character
 * @param {Edition} edition
 * @param {boolean} isDraft
 */
function armsRows(character, {classes, cantrips}, isDraft) {
  const usual = classes.find(({name}) => name === character.at('classes', 0, 'class').get())
    ?.defaultAttack;
  const trade = character.at('powerAttack');
  /** @type {import('../picker.js').Search} */
  const search = async (q) => {
    const {items} = await get('/v1/dnd/weapons', {rules: rulesOf(character), q});
    return items.map(({name, damage, damageType}) =>
      ({value: name, detail: `${damage} ${damageType}`}));
  };
  return [
    row(picker(character.at('weapon'), 'Weapon', search, {
      placeholder: isDraft ? 'Any' : usual && `Usual: ${usual}`,
      choose: mainAttack(character, 'weapon', 'cantrip'),
    }),
    picker(character.at('offHand'), 'Off hand', search, {placeholder: isDraft ? 'Any' : 'None'}),
    selectField(character.at('magicBonus'), 'Magic',
      [[undefined, 'None'], [1, '+1'], [2, '+2'], [3, '+3']], {size: 'small'})),
    row(selectField(character.at('cantrip'), 'Cantrip', named(cantrips, 'None'),
      {choose: mainAttack(character, 'cantrip', 'weapon')}),
    shownWhile(trade, (choice) => Boolean(choice) || rulesOf(character) === '2014',
      selectField(trade, '−5 to hit, +10 damage',
        [['best', 'When it pays'], ['on', 'Always'], ['off', 'Never']])),
    toggle(character.at('twoHanded'), 'In two hands')),
  ];
}

/**
 * @param {Cursor} character
 * @param {Edition} edition
 * @param {boolean} isDraft Its feats are always paid for.
 */
function featRows(character, {feats}, isDraft) {
  const increases = character.at('increases');
  const hasElement = (/** @type {Typed} */ given) =>
    Boolean(given?.element || given?.feats?.includes('Elemental Adept'));
  return [
    chips('Feats', listToggles(character.at('feats'), feats)),
    row(isDraft ? dormant(increases) : selectField(increases, 'Feats are', [
      ['free', 'Free: they lower no ability score'],
      ['paid', 'Paid: each takes the place of a +2'],
      ['unlimited', 'Free, and any number'],
    ]),
    shownWhile(character, hasElement,
      selectField(character.at('element'), 'Elemental Adept in', named(ELEMENTS)))),
  ];
}

/**
 * @param {Cursor} character
 * @param {Edition} edition
 */
function scoresFold(character, {species}) {
  const abilities = character.at('abilities');
  return fold(`${abilities.id}-fold`, 'Species and ability scores',
    row(selectField(character.at('species'), 'Species', named(species, 'Any'))),
    row(Object.entries(ABILITIES).map(([key, name]) =>
      numberField(abilities.at(key), name, {placeholder: 'Usual'}))));
}

/**
 * Reads a chance, also from `50%`.
 * @param {string} text
 */
function readChance(text) {
  const value = readPercent(text);
  return typeof value === 'number' && text.includes('%') ? value / 100 : value;
}

/** @param {Cursor} character */
function chancesFold(character) {
  const chance = (/** @type {string} */ key, /** @type {string} */ label) =>
    numberField(character.at(key), label, {placeholder: '0', read: readChance, size: 'large'});
  return fold(`${character.id}-chances`, 'More enemies, reactions and movement',
    row(numberField(character.at('targets'), 'Enemies', {placeholder: '1'}),
      toggle(character.at('charge'), 'Charges each turn')),
    row(chance('reactionChance', 'Chance of a reaction, 0 to 1'),
      chance('moveChance', 'Chance that Booming Blade goes off, 0 to 1')));
}

/** @param {Cursor} extras */
function extrasFold(extras) {
  return fold(`${extras.id}-fold`, 'Extras: a magic item, a pet, homebrew',
    tag('p', {class: 'muted small'},
      'A rider adds to each of your hits. PB, MOD and LEVEL may stand in any figure: 8+PB+MOD.'),
    routineEditor(extras, {riders: {name: 'Flame Tongue', damage: '2d6 [fire]'}}));
}

/**
 * All of a character but its classes.
 * @param {Cursor} character
 * @param {Edition} edition
 * @param {{isDraft?: boolean}} options What a draft leaves open is searched.
 */
export function characterEditor(character, edition, {isDraft = false} = {}) {
  return [
    armsRows(character, edition, isDraft),
    featureControls(character, edition),
    chips('Fighting styles', listToggles(character.at('fightingStyles'), edition.fightingStyles)),
    featRows(character, edition, isDraft),
    situationChips(character),
    magicRows(character, edition),
    box('folds',
      scoresFold(character, edition),
      chancesFold(character),
      extrasFold(character.at('extras'))),
  ];
}
