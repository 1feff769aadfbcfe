// Rewrites data/pokemon-*.jsonl from the packages that tools/package-lock.json pins.
import {writeFileSync} from 'node:fs';

import {abilityRecords} from './abilities.js';
import {aliasRecords} from './aliases.js';
import {mergeGenerations} from './generations.js';
import {itemRecords} from './items.js';
import {learnsetRecords} from './learnsets.js';
import {moveRecords} from './moves.js';
import {speciesRecords} from './species.js';

function natureRecords() {
  return mergeGenerations(({library, dex}) => [...(dex.gen >= 3 ? library.natures : [])]
    .map(({name, plus, minus}) => (plus === minus ? {name} : {name, plus, minus})));
}

function typeRecords() {
  return mergeGenerations(({library}) => [...library.types]
    .filter(type => type.name !== '???')
    .map(({name, effectiveness}) => ({
      name,
      attacking: Object.fromEntries(Object.entries(effectiveness).filter(([, by]) => by !== 1)),
    })));
}

const species = speciesRecords();
const moves = moveRecords();
const abilities = abilityRecords();
const items = itemRecords();
const files = {
  species,
  moves,
  abilities,
  items,
  natures: natureRecords(),
  types: typeRecords(),
  learnsets: await learnsetRecords(),
  aliases: aliasRecords({species, move: moves, ability: abilities, item: items}),
};
for (const [kind, records] of Object.entries(files)) {
  const lines = records.map(record => `${JSON.stringify(record)}\n`);
  writeFileSync(new URL(`../../data/pokemon-${kind}.jsonl`, import.meta.url), lines.join(''));
}
