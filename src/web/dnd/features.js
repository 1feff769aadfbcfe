// The class features that can be turned on or off. One that the character's classes lack stays in
// the state for when they have it again, out of sight and out of the request.
import {chips, dormant, numberField, row, selectField, shownWhile, toggle, toggles}
  from '../controls.js';
import {rulesOf} from './reference.js';
import {POLICIES} from './routine-form.js';
import {RuledCursor} from '../ruled.js';
import {folded} from '../values.js';

/**
 * @typedef {import('./reference.js').Edition} Edition
 * @typedef {Schemas['DndFeature']} Feature
 */

/** Any character may have these, though some features rest on them too. */
const SITUATIONS = {
  advantage: 'Advantage',
  disadvantage: 'Disadvantage',
  bless: 'Bless',
  haste: 'Haste from an ally',
  hex: 'Hex',
  huntersMark: "Hunter's Mark",
  spiritualWeapon: 'Spiritual Weapon',
  shillelagh: 'Shillelagh',
  surprise: 'Surprise',
};

const SUBCLASS_LEVEL = 3;

/** These have no chip, or stand with the situations. */
const APART = [...Object.keys(SITUATIONS), 'firstRound', 'maneuvers'];

/**
 * Returns the features of one of a character's classes.
 * @param {Typed} entry
 * @param {Edition} edition
 * @returns {Feature[]}
 */
function featuresOfClass(entry, {classes}) {
  const features = classes.find(({name}) => name === entry.class)?.features ?? [];
  return features.filter(({subclass}) => !subclass || subclass === entry.subclass);
}

/**
 * @param {Typed} character
 * @param {Edition} edition
 * @returns {Feature[]}
 */
function featuresOf(character, edition) {
  return (character?.classes ?? [])
    .flatMap((/** @type {Typed} */ entry) => featuresOfClass(entry, edition));
}

/**
 * Returns the flags that a character surely lacks. Of a stored build, or of a class that a link
 * spells its own way, only the service can tell.
 * @param {Typed} character
 * @param {Edition} edition
 */
export function idleFlags(character, edition) {
  const isKnown = (/** @type {Typed} */ entry) => edition.classes.some(({name, subclasses}) =>
    name === entry.class && [undefined, ...subclasses].includes(entry.subclass));
  if (character?.build || !character?.classes?.every(isKnown)) {
    return [];
  }
  const own = featuresOf(character, edition).map(({flag}) => String(flag));
  return edition.flags.filter((flag) =>
    !own.includes(flag) && !(flag in SITUATIONS) && flag !== 'firstRound');
}

/**
 * One flag may serve several features. Its chip has the name that is nearest to its own.
 * @param {Cursor} character
 * @param {string} flag
 * @param {Feature[]} features Those with that flag.
 */
function featureChip(character, flag, features) {
  const {name, level, description} =
    features.find((each) => folded(each.name).endsWith(folded(flag))) ?? features[0];
  const usually = features.some((each) => each.onByDefault);
  // It is ticked unasked, so it must not seem to act at a level that lacks it.
  const label = usually && level > SUBCLASS_LEVEL ? `${name}, from level ${level}` : name;
  return toggle(character.at(flag), label, {usually, hint: `Level ${level}: ${description}`});
}

/**
 * A smite is `true` for as long as none of its own keys is given.
 * @param {Cursor} smite
 * @param {string} name
 * @param {boolean} isOffered
 */
function smiteRow(smite, name, isOffered) {
  const keys = new RuledCursor(smite, (after) => (Object.keys(after).length > 0 ? after : true));
  const isDivine = smite.path.at(-1) === 'smite';
  return shownWhile(smite, (value) => isOffered && Boolean(value), row(
    selectField(keys.at('policy'), `${name} on`, POLICIES),
    isDivine && numberField(keys.at('slotLevel'), 'Highest slot', {placeholder: 'Any'}),
    isDivine && numberField(keys.at('perTurn'), 'Smites a turn', {placeholder: '1'}),
    numberField(keys.at('uses'), 'Most a fight', {placeholder: 'All'})));
}

/**
 * @param {Cursor} character
 * @param {boolean} isOffered
 */
function maneuverRow(character, isOffered) {
  const use = character.at('maneuvers');
  return shownWhile(use, () => isOffered, row(
    selectField(use, 'Superiority dice go to',
      [['damage', 'Damage'], ['precision', 'Precision Attack'], ['none', 'Nothing']]),
    shownWhile(use, (value) => value === 'precision',
      numberField(character.at('precisionWithin'), 'On a miss by up to',
        {placeholder: 'Half the die', size: 'large'}))));
}

/**
 * @param {Cursor} character
 * @param {Edition} edition
 */
export function featureControls(character, edition) {
  const byFlag = Map.groupBy(featuresOf(character.get(), edition), ({flag}) => String(flag));
  const offered = edition.flags.filter((flag) => byFlag.has(flag) && !APART.includes(flag))
    .map((flag) => featureChip(character, flag, byFlag.get(flag) ?? []));
  return [
    offered.length > 0 && chips('Class features', offered),
    smiteRow(character.at('smite'), 'Smite', byFlag.has('smite')),
    smiteRow(character.at('eldritchSmite'), 'Eldritch Smite', byFlag.has('eldritchSmite')),
    maneuverRow(character, byFlag.has('maneuvers')),
    idleFlags(character.get(), edition).map((flag) => dormant(character.at(flag))),
  ];
}

/**
 * A 2014 Gloom Stalker has its first round unasked, if a fight has more than one.
 * @param {Cursor} character
 */
export function situationChips(character) {
  const first = character.at('firstRound');
  const ambushes = rulesOf(character) === '2014' && character.at('classes').get()
    ?.some((/** @type {Typed} */ entry) => entry.subclass === 'Gloom Stalker');
  return [
    chips('In this fight', toggles(character, SITUATIONS),
      !ambushes && toggle(first, 'First round')),
    ambushes && row(selectField(first, 'First round',
      [[undefined, 'In a fight of 2 rounds or more'], [true, 'Always'], [false, 'Never']])),
  ];
}
