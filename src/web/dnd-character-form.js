// The form of a character. Its classes, and the flags that each has, come from the service.
import {get} from './api.js';
import {chips, listToggles, named, numberField, repeated, row, selectField, toggle, toggles}
  from './controls.js';
import {ABILITIES, rulesOf} from './dnd-target.js';
import {box, fold} from './dom.js';
import {picker} from './picker.js';
import {without} from './state.js';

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

const CLASS_FLAGS = ['rage', 'recklessAttack', 'brutalStrike', 'actionSurge', 'flurry', 'smite',
  'sacredWeapon', 'sneakAttack', 'pactWeapon', 'hexbladesCurse', 'mastery'];
const USUALLY_ON = ['sneakAttack', 'mastery'];

/**
 * Returns a character as the form holds it, with a list of classes even if it has only one.
 * @param {Typed} character
 */
export function editable({class: only, subclass, level, classes, ...rest}) {
  if (only) {
    return {...rest, classes: [{class: only, subclass, level}]};
  }
  const sum = classes?.reduce((/** @type {number} */ total, /** @type {Typed} */ each) =>
    total + (each.level ?? 1), 0);
  return {...rest, classes, subclass, level: level === sum ? undefined : level};
}

/**
 * @param {Cursor} character
 * @param {Schemas['DndClassListItem'][]} known
 */
function classRows(character, known) {
  const fresh = {class: 'Rogue', level: 1};
  const rules = {noun: 'class', least: 1, most: known.length, fresh};
  const {items, add} = repeated(character.at('classes'), rules, (entry, _, remove) => {
    const own = known.find(({name}) => name === entry.at('class').get());
    const choose = (/** @type {string} */ name) => {
      character.set(without(character.get(), ...CLASS_FLAGS));
      entry.set({...without(entry.get(), 'subclass'), class: name}, {reshape: true});
    };
    return row(
      selectField(entry.at('class'), 'Class', named(known.map(({name}) => name)), {choose}),
      selectField(entry.at('subclass'), 'Subclass', named(own?.subclasses ?? [], 'None'),
        {reshape: true}),
      numberField(entry.at('level'), 'Level', {placeholder: '1'}), remove);
  });
  return [items, box('row', add)];
}

/**
 * @param {Cursor} character
 * @param {string} [usual] The first class's own attack.
 */
function armsRows(character, usual) {
  /** @type {import('./picker.js').Search} */
  const search = async (q) => {
    const {items} = await get('/v1/dnd/weapons', {rules: rulesOf(character), q});
    return items.map(({name, damage, damageType}) =>
      ({value: name, detail: `${damage} ${damageType}`}));
  };
  const mainAttack = (/** @type {object} */ attack) =>
    character.set({...without(character.get(), 'weapon', 'cantrip'), ...attack});
  return [
    row(picker(character.at('weapon'), 'Weapon', search,
      {placeholder: usual && `Usual: ${usual}`, choose: (weapon) => mainAttack({weapon})}),
    picker(character.at('offHand'), 'Off hand', search, {placeholder: 'None'}),
    selectField(character.at('magicBonus'), 'Magic',
      [[undefined, 'None'], [1, '+1'], [2, '+2'], [3, '+3']], {size: 'small'})),
    row(selectField(character.at('cantrip'), 'Cantrip instead', named(CANTRIPS, 'None'),
      {choose: (cantrip) => mainAttack({cantrip})}),
    selectField(character.at('powerAttack'), '−5 to hit, +10 damage',
      [['best', 'When it pays'], ['on', 'Always'], ['off', 'Never']]),
    toggle(character.at('twoHanded'), 'In two hands')),
  ];
}

/**
 * A toggle for each feature of the character's classes that can be turned on or off.
 * @param {Cursor} character
 * @param {Typed[]} entries
 */
async function featureToggles(character, entries) {
  const lists = await Promise.all(entries.map(async (entry) => {
    const keys = {name: entry.class, rules: rulesOf(character)};
    const {features} = await get('/v1/dnd/classes/{name}', keys);
    return features.filter(({subclass}) => !subclass || subclass === entry.subclass);
  }));
  return CLASS_FLAGS.flatMap((flag) => {
    const feature = lists.flat().find((each) => each.flag === flag);
    if (!feature) {
      return [];
    }
    const hint = `Level ${feature.level}: ${feature.description}`;
    return toggle(character.at(flag), feature.name, {usually: USUALLY_ON.includes(flag), hint});
  });
}

/** @param {Cursor} character */
export async function characterEditor(character) {
  const {items: known} = await get('/v1/dnd/classes', {rules: rulesOf(character)});
  const classOf = (/** @type {Typed} */ entry) => known.find(({name}) => name === entry?.class);
  const entries = character.at('classes').get() ?? [];
  const features = await featureToggles(character, entries.filter(classOf));
  return [
    classRows(character, known),
    armsRows(character, classOf(entries[0])?.defaultAttack),
    features.length > 0 && chips('Class features', features),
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
