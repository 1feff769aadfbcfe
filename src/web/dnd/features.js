// The class features that can be turned on or off. One that the character's classes lack stays in
// the state for when they have it again, out of sight and out of the request.
import {chips, dormant, toggle} from '../controls.js';
import {without} from '../values.js';

/** @typedef {import('./reference.js').CharacterClass} CharacterClass */

const FLAGS = ['rage', 'recklessAttack', 'brutalStrike', 'actionSurge', 'flurry', 'smite',
  'sacredWeapon', 'sneakAttack', 'pactWeapon', 'hexbladesCurse', 'mastery'];

/**
 * @param {Typed} character
 * @param {CharacterClass[]} known
 * @returns {CharacterClass['features']}
 */
function featuresOf(character, known) {
  return (character?.classes ?? []).flatMap((/** @type {Typed} */ entry) =>
    (known.find(({name}) => name === entry.class)?.features ?? [])
      .filter(({subclass}) => !subclass || subclass === entry.subclass));
}

/**
 * Returns the flags that a character surely lacks. Of a stored build, or of a class that a link
 * spells its own way, only the service can tell.
 * @param {Typed} character
 * @param {CharacterClass[]} known
 */
function idleFlags(character, known) {
  const isKnown = (/** @type {Typed} */ entry) => known.some(({name, subclasses}) =>
    name === entry.class && [undefined, ...subclasses].includes(entry.subclass));
  if (character?.build || !character?.classes?.every(isKnown)) {
    return [];
  }
  const features = featuresOf(character, known);
  return FLAGS.filter((flag) => !features.some((feature) => feature.flag === flag));
}

/**
 * Returns a character as a request has it.
 * @param {Typed} character
 * @param {CharacterClass[]} known
 */
export function withoutIdleFlags(character, known) {
  return without(character, ...idleFlags(character, known));
}

/**
 * @param {Cursor} character
 * @param {CharacterClass[]} known
 */
export function featureChips(character, known) {
  const features = featuresOf(character.get(), known);
  const offered = FLAGS.flatMap((flag) => {
    const feature = features.find((each) => each.flag === flag);
    if (!feature) {
      return [];
    }
    const hint = `Level ${feature.level}: ${feature.description}`;
    const usually = features.some((each) => each.flag === flag && each.onByDefault);
    return toggle(character.at(flag), feature.name, {usually, hint});
  });
  return [
    offered.length > 0 && chips('Class features', offered),
    idleFlags(character.get(), known).map((flag) => dormant(character.at(flag))),
  ];
}
