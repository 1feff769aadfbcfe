// The reference routes' records, as the simulator's dex has them.
import {dex as libraryDex} from './contract.js';
import {simulatorDex, skipIf} from './staging.js';

const FACTORS = [1, 2, 0.5, 0]; // by the dex's code for the damage taken

function learnsetOf(dex, name) {
  if (dex.currentMod === 'champions') {
    return [...dex.species.getMovePool(dex.toID(name))].map(id => dex.moves.get(id).name).sort();
  }
  const {id, prevo} = dex.species.get(name);
  const own = Object.entries(dex.species.getLearnsetData(id).learnset ?? {})
    .filter(([, ways]) => ways.some(way => way[0] <= dex.gen))
    .map(([move]) => dex.moves.get(move).name);
  return prevo ? [...own, ...learnsetOf(dex, prevo)] : own;
}

function species(dex, name) {
  const record = dex.species.get(name);
  return {
    name: record.name,
    baseSpecies: record.baseSpecies,
    baseStats: record.baseStats,
    weightkg: record.weightkg,
    gender: record.gender || null,
    abilities: Object.values(record.abilities),
    formes: [record.name, ...(record.otherFormes ?? [])],
    requiredItem: record.requiredItem ?? null,
    nonstandard: Boolean(record.isNonstandard),
    learnset: learnsetOf(dex, name),
  };
}

function moves(dex, name) {
  const {type, category, basePower, accuracy, priority, target, ...move} = dex.moves.get(name);
  const hits = [move.multihit ?? 1].flat();
  return {
    type, category, basePower, accuracy, priority, target,
    hits: {min: hits[0], max: hits.at(-1)},
    critStage: move.critRatio - 1,
    recoil: move.recoil ?? null,
    drain: move.drain ?? null,
    userStages: move.self?.boosts,
  };
}

function items(dex, name) {
  const {megaStone} = dex.items.get(name);
  return {megaEvolves: Object.keys(megaStone ?? {})[0], formeBySpecies: megaStone};
}

function natures(dex, name) {
  const {plus = null, minus = null} = dex.natures.get(name);
  return {plus, minus};
}

function types(dex, names) {
  const own = names.split(',').map(name => dex.types.get(name));
  const byType = factorOf =>
    Object.fromEntries(dex.types.all().map(type => [type.name, factorOf(type)]));
  return {
    attacking: byType(type => FACTORS[type.damageTaken[own[0].name]]),
    defending: byType(({name}) =>
      own.reduce((product, type) => product * FACTORS[type.damageTaken[name]], 1)),
  };
}

const RECORDS = {species, moves, items, natures, types};

function list(dex, kind, query) {
  const isSought = ({name, isNonstandard}) =>
    name.toLowerCase().includes(query.get('q') ?? '') && !isNonstandard && name !== 'No Ability' &&
    (!query.has('species') || learnsetOf(dex, query.get('species')).includes(name));
  const found = dex[kind].all().filter(isSought).sort((a, b) => a.name.localeCompare(b.name));
  const shown = found.slice(Number(query.get('offset')));
  return {
    total: found.length,
    items: shown.map(record => ({
      id: record.id,
      name: record.name,
      number: record.num,
      types: record.types,
      plus: record.plus,
      minus: record.minus,
      accuracy: record.accuracy === true ? null : record.accuracy,
      nonstandard: Boolean(record.isNonstandard),
    })),
  };
}

// Returns what the dex has for a GET of a reference route. Throws a Skip.
export function lookUp(route) {
  const {pathname, searchParams} = new URL(route, 'http://localhost');
  const [kind, name] = pathname.split('/').slice(3).map(decodeURIComponent);
  const gen = searchParams.get('gen') ?? 9;
  const isWholeList = !name && !searchParams.has('species');
  skipIf(gen === 'champions' ? isWholeList : !Number(gen), 'not in the dex');
  skipIf(name && !RECORDS[kind], 'not in the dex');
  const dex = simulatorDex(Number(gen) || 0);
  return name ? RECORDS[kind](dex, name) : list(dex, kind, searchParams);
}

// The library has more of Champions than the simulator, so whole lists are its own. Throws a Skip.
export function listChampions(route) {
  const {pathname, searchParams} = new URL(route, 'http://localhost');
  const names = libraryDex(0)[pathname.split('/').at(-1)];
  skipIf(searchParams.get('gen') !== 'champions' || !names, 'not such a list');
  const found = names.filter(name => name.toLowerCase().includes(searchParams.get('q')));
  return {total: found.length, items: found.map(name => ({name}))};
}
