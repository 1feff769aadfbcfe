// Items. Those that differ only by a type share one effect, and so one rule.
import calc from '@smogon/calc';
import facts from '@smogon/calc/dist/items.js';

import {compare, mergeGenerations, probe, unlessEmpty} from './generations.js';
import {dexSpecies} from './species.js';

/** @typedef {import('./generations.js').Generation} Generation */
/** @typedef {NonNullable<ReturnType<Generation['library']['items']['get']>>} LibraryItem */

/** @type {[RegExp, string][]} */
const SHARED_EFFECTS = [
  [/^Power (Anklet|Band|Belt|Bracer|Lens|Weight)$/, 'Macho Brace'],
  [/^Adamant Crystal$/, 'Adamant Orb'],
  [/^Lustrous Globe$/, 'Lustrous Orb'],
  [/^Griseous Core$/, 'Griseous Orb'],
  [/^Full Incense$/, 'Lagging Tail'],
  [/^Stick$/, 'Leek'],
  [/^Razor Claw$/, 'Scope Lens'],
  [/^(Aguav|Iapapa|Mago|Wiki) Berry$/, 'Figy Berry'],
  [/^Miracle Berry$/, 'Lum Berry'],
  [/^Burnt Berry$/, 'Aspear Berry'],
  [/^PRZ Cure Berry$/, 'Cheri Berry'],
  [/^Mint Berry$/, 'Chesto Berry'],
  [/^PSN Cure Berry$/, 'Pecha Berry'],
  [/^Ice Berry$/, 'Rawst Berry'],
  [/ Mask$/, 'Mask'],
  [/ium Z$/, 'Z-Crystal'],
];

/**
 * Returns the type whose moves an item strengthens. Gen 2 gave Dragon Fang's job to Dragon Scale.
 * @param {Generation} generation
 * @param {string} name
 */
function boostedType(generation, name) {
  if (generation.name === 2 && name.startsWith('Dragon ')) {
    return name === 'Dragon Scale' ? 'Dragon' : undefined;
  }
  return generation.name === 3 && name === 'Sea Incense' ? undefined : facts.getItemBoostType(name);
}

/**
 * @param {Generation} generation
 * @param {string} name
 * @returns {{effect?: string, type?: string}}
 */
function effectOf(generation, name) {
  const typed = Object.entries({
    'Plate': name.endsWith(' Plate') && boostedType(generation, name),
    'Type Booster': boostedType(generation, name),
    'Resist Berry': facts.getBerryResistType(name),
    'Gem': name.endsWith(' Gem') && name.split(' ')[0],
    'Drive': facts.getTechnoBlast(name),
    'Memory': facts.getMultiAttack(name),
  }).find(([, type]) => type);
  return typed
    ? {effect: typed[0], type: String(typed[1])}
    : {effect: SHARED_EFFECTS.find(([pattern]) => pattern.test(name))?.[1]};
}

/**
 * Returns the species from which Knock Off cannot take an item.
 * @param {Generation} generation
 * @param {LibraryItem} item
 */
function boundSpecies(generation, item) {
  if (item.name === 'Booster Energy') {
    return [...generation.library.species].map(species => species.name)
      .filter(name => dexSpecies(generation, name).tags.includes('Paradox'));
  }
  const users = generation.dex.items.get(item.name).itemUser ?? [];
  const owners = [...generation.library.species].filter(species =>
    dexSpecies(generation, species.name).requiredItems?.includes(item.name) ||
    users.includes(species.name));
  const families = owners.map(species => species.baseSpecies ?? species.name);
  const relatives = [...generation.library.species]
    .filter(species => families.includes(species.baseSpecies ?? species.name));
  // Only from gen 6 does the library's description show whether the item came off.
  const judge = generation.library.num >= 6 || generation.name === 'champions';
  const keeps = (/** @type {string} */ species) => (judge
    ? !probe(generation, 'Knock Off', {}, {species, item: item.name}).rawDesc.moveBP
    : Boolean(generation.dex.items.get(item.name).forcedForme));
  return relatives.map(species => species.name).filter(keeps);
}

/**
 * Returns the formes that holders take on entering the field, by holder.
 * @param {Generation} generation
 * @param {LibraryItem} item
 */
function formeChanges(generation, item) {
  const changes = [...generation.library.species]
    .filter(({name}) => /-(Primal|Crowned)$|^(Arceus|Silvally)-/.test(name))
    .filter(({name}) => dexSpecies(generation, name).requiredItems?.includes(item.name))
    .map(species => [species.baseSpecies ?? '', species.name]);
  return [...Object.entries(item.megaStone ?? {}), ...changes]
    .filter(pair => pair.every(name => generation.library.species.get(calc.toID(name))));
}

/**
 * Returns the Z-move that a crystal makes of one particular move.
 * @param {Generation} generation
 * @param {LibraryItem} item
 */
function signatureMove({library, dex}, item) {
  const {zMove: to, zMoveFrom: from} = dex.items.get(item.name);
  const made = from && new calc.Move(library, from, {useZ: true, item: item.name}).name;
  return made && made === to ? {from, to} : undefined;
}

/**
 * @param {Generation} generation
 * @param {LibraryItem} item
 */
function itemRecord(generation, item) {
  const {effect, type} = effectOf(generation, item.name);
  const {num} = generation.library;
  const hasFling = num === 0 || num >= 4;
  const listed = /^TR\d/.test(item.name) ? 0 : facts.getFlingPower(item.name, num);
  const flingPower = listed || generation.dex.items.get(item.name).fling?.basePower;
  const formes = Object.fromEntries(formeChanges(generation, item));
  const bound = item.megaStone
    ? Object.entries(item.megaStone).flat()
    : effect === 'Z-Crystal' ? Object.keys(formes) : boundSpecies(generation, item);
  return {
    name: item.name,
    effect,
    type,
    isBerry: item.isBerry,
    flingPower: hasFling ? flingPower : undefined,
    naturalGift: hasFling ? item.naturalGift : undefined,
    isMegaStone: Boolean(item.megaStone) || undefined,
    formes: unlessEmpty(formes),
    boundTo: unlessEmpty(bound.sort(compare)),
    zMove: signatureMove(generation, item),
  };
}

export function itemRecords() {
  return mergeGenerations(each => [...each.library.items].map(item => itemRecord(each, item)));
}
