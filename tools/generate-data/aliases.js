// Other spellings: the dex's abbreviations, cosmetic formes, and formes as people say them.
import calc from '@smogon/calc';
import {Dex} from '@pkmn/dex';

import {compare} from './generations.js';

/** @type {[RegExp, string][]} */
const SPOKEN_FORMES = [
  [/^(.+)-Mega(-.)?$/, 'Mega $1$2'],
  [/^(.+)-Primal$/, 'Primal $1'],
  [/^(.+)-Alola$/, 'Alolan $1'],
  [/^(.+)-Galar(-.+)?$/, 'Galarian $1$2'],
  [/^(.+)-Hisui$/, 'Hisuian $1'],
  [/^(.+)-Paldea(-.+)?$/, 'Paldean $1$2'],
  [/^(Urshifu|Ogerpon|Rotom|Kyurem|Lycanroc|Necrozma)-((?!.*Tera).+)$/, '$2 $1'],
  [/^(.+)-(Therian|Origin|Crowned|Bloodmoon|Hero|Unbound)$/, '$2 $1'],
  [/^Calyrex-(.+)$/, '$1 Rider Calyrex'],
  [/^Calyrex-(.+)$/, 'Calyrex $1 Rider'],
  [/^Calyrex-(.+)$/, '$1 Calyrex'],
  [/^Urshifu$/, 'Single Strike Urshifu'],
];

/**
 * @param {string[]} names
 * @returns {[string, string][]} Pairs of an alias and a name.
 */
function speciesAliases(names) {
  /** @type {[string, string][]} */
  const pairs = [['Aegislash', 'Aegislash-Both'], ['aegi', 'Aegislash-Both']];
  for (const name of names) {
    const {cosmeticFormes, canGigantamax} = Dex.species.get(name);
    const spoken = SPOKEN_FORMES.filter(([pattern]) => pattern.test(name))
      .map(([pattern, spelling]) => name.replace(pattern, spelling));
    const gigantamax = canGigantamax ? [`${name}-Gmax`] : [];
    for (const alias of [...(cosmeticFormes ?? []), ...spoken, ...gigantamax]) {
      pairs.push([alias, name]);
    }
  }
  // Formes that the library lacks, such as caps and costumes, when they fight as their species.
  for (const forme of Dex.species.all().filter(species => !names.includes(species.name))) {
    const base = Dex.species.get(forme.baseSpecies);
    const traits = [forme, base].map(each => JSON.stringify([each.types, each.baseStats]));
    if (traits[0] === traits[1] && forme.weightkg === base.weightkg) {
      pairs.push([forme.name, base.name]);
    }
  }
  return pairs;
}

/** @param {Record<string, {name: string}[]>} recordsByKind */
export function aliasRecords(recordsByKind) {
  return Object.entries(recordsByKind).flatMap(([kind, records]) => {
    const names = new Map(records.map(({name}) => [calc.toID(name), name]));
    const own = kind === 'species' ? speciesAliases([...names.values()]) : [];
    /** @type {Map<string, string>} */
    const targets = new Map();
    for (const [alias, target] of [...own, ...Object.entries(Dex.data.Aliases)]) {
      const name = names.get(calc.toID(target));
      const id = calc.toID(alias);
      if (name && !names.has(id) && !targets.has(id)) {
        targets.set(id, name);
      }
    }
    if (kind === 'species') {
      // Gen 7's battles have this forme, which the library has only from gen 8.
      targets.set('magearnaoriginal', 'Magearna');
    }
    return [...names.values()].map(name => ({
      kind,
      name,
      aliases: [...targets.keys()].filter(id => targets.get(id) === name).sort(compare),
    })).filter(record => record.aliases.length > 0);
  });
}
