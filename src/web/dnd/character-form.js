// The form of a character. Its classes, and the flags that each has, come from the service.
import {get} from '../api.js';
import {broughtBack, putAside} from '../aside.js';
import {chips, dormant, listToggles, named, numberField, repeated, row, selectField, toggle,
  toggles} from '../controls.js';
import {featureChips} from './features.js';
import {rulesOf} from './reference.js';
import {ABILITIES} from './target.js';
import {box, fold} from '../dom.js';
import {picker} from '../picker.js';
import {folded} from '../values.js';

/** @typedef {import('./reference.js').CharacterClass} CharacterClass */

const CANTRIPS = ['Acid Splash', 'Chill Touch', 'Eldritch Blast', 'Fire Bolt', 'Poison Spray',
  'Produce Flame', 'Ray of Frost', 'Sacred Flame', 'Shocking Grasp', 'Starry Wisp',
  'Vicious Mockery'];
const STYLES = ['Archery', 'Dueling', 'Great Weapon Fighting', 'Two-Weapon Fighting', 'Defense'];
const FEATS = ['Great Weapon Master', 'Polearm Master', 'Sharpshooter', 'Crossbow Expert',
  'Savage Attacker', 'Elven Accuracy'];

const SITUATIONS = {
  advantage: 'Advantage',
  disadvantage: 'Disadvantage',
  bless: 'Bless',
  hex: 'Hex',
  huntersMark: "Hunter's Mark",
  firstRound: 'First round',
  surprise: 'Surprise',
};

/**
 * Returns a character as the form holds it, with a list of classes even if it has only one.
 * @param {Typed} character
 */
export function editable({class: only, subclass, level, classes, ...rest}) {
  if (only) {
    return {...rest, classes: [{class: only, subclass, level}]};
  }
  return {...rest, classes, subclass, level: level === levelOf({classes}) ? undefined : level};
}

/**
 * Writes out a stored build that a line or a link only names, so that the form shows all of it.
 * @param {Cursor} character
 * @param {import('./reference.js').Edition} edition
 */
export function spellOutBuild(character, {builds}) {
  const {build: name, level, ...given} = character.inForce() ?? {};
  const build = name && builds.find((each) => folded(each.name) === folded(name));
  if (build) {
    const stored = editable(build.character);
    character.recast({...stored, ...given, classes: atLevel(stored.classes, level)});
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
 * Returns the way to choose one kind of main attack. The rival kind is aside for as long as it is.
 * @param {Cursor} character
 * @param {string} kind
 * @param {string} rival
 * @returns {(name: string | undefined, manner?: Manner) => void}
 */
function mainAttack(character, kind, rival) {
  return (name, manner) => character.update((former) => ({
    ...(name ? putAside(former, rival, rival) : broughtBack(former, rival)),
    [kind]: name,
  }), manner);
}

/**
 * @param {Cursor} character
 * @param {string} [usual] The first class's own attack.
 */
function armsRows(character, usual) {
  /** @type {import('../picker.js').Search} */
  const search = async (q) => {
    const {items} = await get('/v1/dnd/weapons', {rules: rulesOf(character), q});
    return items.map(({name, damage, damageType}) =>
      ({value: name, detail: `${damage} ${damageType}`}));
  };
  return [
    row(picker(character.at('weapon'), 'Weapon', search, {
      placeholder: usual && `Usual: ${usual}`,
      choose: mainAttack(character, 'weapon', 'cantrip'),
    }),
    picker(character.at('offHand'), 'Off hand', search, {placeholder: 'None'}),
    selectField(character.at('magicBonus'), 'Magic',
      [[undefined, 'None'], [1, '+1'], [2, '+2'], [3, '+3']], {size: 'small'})),
    row(selectField(character.at('cantrip'), 'Cantrip instead', named(CANTRIPS, 'None'),
      {choose: mainAttack(character, 'cantrip', 'weapon')}),
    selectField(character.at('powerAttack'), '−5 to hit, +10 damage',
      [['best', 'When it pays'], ['on', 'Always'], ['off', 'Never']]),
    toggle(character.at('twoHanded'), 'In two hands')),
  ];
}

/**
 * All of a character but its classes.
 * @param {Cursor} character
 * @param {CharacterClass[]} known
 */
export function characterEditor(character, known) {
  const first = known.find(({name}) => name === character.at('classes', 0, 'class').get());
  return [
    armsRows(character, first?.defaultAttack),
    featureChips(character, known),
    chips('Fighting styles', listToggles(character.at('fightingStyles'), STYLES)),
    chips('Feats', listToggles(character.at('feats'), FEATS)),
    chips('In this fight', toggles(character, SITUATIONS)),
    abilityFold(character.at('abilities')),
  ];
}

/** @param {Cursor} abilities */
function abilityFold(abilities) {
  const made = fold(`${abilities.id}-fold`, 'Ability scores',
    row(Object.entries(ABILITIES).map(([key, name]) =>
      numberField(abilities.at(key), name, {placeholder: 'Usual'}))));
  made.open = Boolean(abilities.get());
  return made;
}
