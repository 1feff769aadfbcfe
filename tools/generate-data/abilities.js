// Abilities, one record each, with the generations in which Mold Breaker ignores them.
import calc from '@smogon/calc';

import {GENERATIONS, mergeGenerations, probe} from './generations.js';

/** @typedef {import('./generations.js').Generation} Generation */

// `abilityOn` switches these on, or off.
const SWITCHED = [
  'Analytic', 'Costar', 'Dauntless Shield', 'Download', 'Electromorphosis',
  'Embody Aspect (Cornerstone)', 'Embody Aspect (Hearthflame)', 'Embody Aspect (Teal)',
  'Embody Aspect (Wellspring)', 'Flash Fire', 'Intimidate', 'Intrepid Sword', 'Minus', 'Plus',
  'Slow Start', 'Stakeout', 'Teraform Zero', 'Unburden',
];

/**
 * Tells whether a defender's ability is gone in the face of the attacker's.
 * @param {Generation} generation
 * @param {string} ability
 * @param {string} attackers
 */
function yieldsTo(generation, ability, attackers) {
  return Boolean(generation.library.abilities.get(calc.toID(ability))) &&
    !probe(generation, 'Surf', {ability: attackers}, {ability}).defender.ability;
}

export function abilityRecords() {
  const namesOf = (/** @type {Generation} */ {library}) =>
    [...library.abilities].map(({name}) => ({name}));
  return mergeGenerations(namesOf).map(({name, gens}) => {
    const ignoredIn = GENERATIONS.filter(generation => yieldsTo(generation, name, 'Mold Breaker'));
    const suppressed = GENERATIONS.some(each => yieldsTo(each, name, 'Neutralizing Gas'));
    return {
      name,
      gens,
      ignorableIn: ignoredIn.length > 0 ? ignoredIn.map(generation => generation.name) : undefined,
      unsuppressible: !suppressed || undefined,
      usesAbilityOn: SWITCHED.includes(name) || undefined,
    };
  });
}
