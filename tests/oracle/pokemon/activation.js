// A request with what `activate` would fill in written out, as the manual has it.
import {Dex} from '@pkmn/sim';

import {abilityOf, genNumber} from './contract.js';
import {skipIf} from './staging.js';

const WEATHER = {'Drought': 'Sun', 'Drizzle': 'Rain', 'Sand Stream': 'Sand'};
const ORBS = {'Flame Orb': 'brn', 'Toxic Orb': 'tox'};
const SWITCHED = {'Intimidate': 'intimidate', 'Intrepid Sword': 'ability'};
const OTHERS = /Surge|Blue Orb|Red Orb|Terapagos|Arceus|Ogerpon/;

function activateSet(g, set, wants) {
  const dex = Dex.forGen(g || 9);
  const {baseSpecies} = dex.species.get(set.species);
  const mega = wants('mega') && dex.items.get(set.item).megaStone?.[baseSpecies];
  const ability = abilityOf(g, mega ? {species: mega} : set);
  skipIf(OTHERS.test([set.species, set.item, ability].join()), 'not written out here');
  return {
    ...set,
    species: mega || set.species,
    ability,
    abilityOn: set.abilityOn ?? (ability in SWITCHED && wants(SWITCHED[ability])),
    status: set.status ?? (wants('orb') ? ORBS[set.item] : undefined),
  };
}

// Throws a Skip.
export function activated({activate, ...request}) {
  if (!activate) {
    return request;
  }
  const wants = value => activate === true || activate.includes(value);
  const [attacker, defender] = [request.attacker, request.defender].map(set =>
    activateSet(genNumber(request.gen), set, wants));
  const weathers = [attacker, defender].map(({ability}) => WEATHER[ability]).filter(Boolean);
  skipIf(weathers.length > 1, 'Speed decides the weather');
  const field = {weather: wants('weather') ? weathers[0] : undefined, ...request.field};
  return {...request, attacker, defender, field};
}
