// What each oracle can say of the reply to a frozen case. A judge returns a part of a reply, or
// throws a Skip. `sources` is what a case must name to be heard by it.
import {Dex, Teams} from '@pkmn/sim';
import calc from '@smogon/calc';

import {infer} from '../inference-model.js';
import {exactOdds, simulateOdds} from '../pokemon-odds-battle.js';
import {solve} from '../pokemon-solve-model.js';
import {activated} from './activation.js';
import {abilityOf, build, genNumber, STATS} from './contract.js';
import {askLibrary, consultLibrary} from './library.js';
import {simulateOrder} from './order.js';
import {simulateRecoil} from './recoil.js';
import {listChampions, lookUp} from './records.js';
import {simulate, simulateChances} from './simulator.js';
import {Skip, skipIf} from './staging.js';
import {borrowsRolls, simulateFirstTurn, simulateKnockout} from './turns.js';

export const LIBRARY = '@smogon/calc';
export const SIMULATOR = '@pkmn/sim';
export const BRUTE_FORCE = 'brute force';

const USUAL_TURNS = 4;

// Turns values by JSON pointer into the reply that has them.
function nest(pointers) {
  const reply = {};
  for (const [pointer, value] of Object.entries(pointers)) {
    const keys = pointer.split('/').slice(1);
    const parent = keys.slice(0, -1).reduce((object, key) => (object[key] ??= {}), reply);
    parent[keys.at(-1)] = value ?? null;
  }
  return reply;
}

function asSet(gen, given) {
  const set = typeof given === 'string' ? {species: given} : given;
  const known = calc.Generations.get(genNumber(gen)).species.get(calc.toID(set.species));
  skipIf(!known, 'a name that only the service knows');
  return {
    ...set,
    ability: abilityOf(genNumber(gen), set),
    teraType: set.isTerastallized === false ? undefined : set.teraType,
  };
}

function plain({gen, attacker, defender, ...rest}) {
  return activated({gen, attacker: asSet(gen, attacker), defender: asSet(gen, defender), ...rest});
}

const summaryStart = ({expect, starts}) =>
  expect['/summary']?.split(' -- ')[0] ?? starts['/summary'];

function withoutKnockout(verdict) {
  const reply = nest(verdict.expect);
  return {...reply, ko: undefined, summary: undefined, summaryStart: summaryStart(verdict)};
}

function libraryDamage(request) {
  const verdict = consultLibrary(plain(request));
  skipIf(!verdict.expect, 'a fault of the library');
  return withoutKnockout(verdict);
}

function libraryKnockout(request) {
  const {expect} = consultLibrary(plain(request));
  skipIf(!expect?.['/ko'], 'something changes between turns');
  return {ko: expect['/ko'], summary: expect['/summary']};
}

// The tests of faults.js are a little wider than the faults, so it may still be right.
const libraryDespiteFaults = request => withoutKnockout(askLibrary(plain(request)));

const simulatedChances = request => ({move: simulateChances(plain(request))});
const simulatedOrder = request => simulateOrder(plain(request));
const simulatedDamage = request => ({damage: simulate(plain(request))});
const firstTurn = request => ({damage: simulateFirstTurn(plain(request))});

function hiddenPower(request) {
  const {g, attacker, move} = build(plain(request));
  skipIf(move.name !== 'Hidden Power' || move.overrides, 'the IVs do not decide it');
  const {type, power} = Dex.forGen(g).getHiddenPower(attacker.ivs);
  return {move: {type, basePower: power}};
}

// Two judges may want one battle.
const knockouts = new WeakMap();

function simulatedKnockout(request) {
  if (!knockouts.has(request)) {
    knockouts.set(request, simulateKnockout(plain(request)));
  }
  return {ko: knockouts.get(request)};
}

function wordedKnockout(request) {
  const verdict = askLibrary(plain(request));
  const doesDamage = verdict.expect['/damage'].max > 0;
  const ko = doesDamage ? simulatedKnockout(request).ko : {hits: 0, chance: 0};
  const text = verdict.wordKnockout(ko);
  return {ko: {...ko, text}, summary: summaryStart(verdict) + (text && ` -- ${text}`)};
}

function simulatedRecoil(request) {
  const {rolls, max} = libraryDamage(request).damage;
  skipIf(max === 0, 'no hit to go by');
  return nest(simulateRecoil(plain(request), rolls));
}

// The simulator would intimidate unasked.
const calmed = set =>
  (set.ability === 'Intimidate' && !set.abilityOn ? {...set, ability: undefined} : set);

function odds(given) {
  const {gen, partner} = given;
  skipIf(gen === 'champions', 'the model of /odds has no Champions mode');
  const lengths = [given, partner].map(side => side?.moves?.length ?? 1);
  const request = {
    ...given,
    attacker: calmed(asSet(gen, given.attacker)),
    defender: calmed(asSet(gen, given.defender)),
    partner: partner && {...partner, attacker: asSet(gen, partner.attacker)},
    turns: given.turns ?? Math.max(USUAL_TURNS, ...lengths),
  };
  // Only battles played one by one can follow a maximum HP that changes.
  if (request.defender.ability !== 'Power Construct') {
    return exactOdds(request);
  }
  const {startHP, byTurn, samples} =
    simulateOdds(request, {limit: 2000, samples: 1, random: () => 0});
  skipIf(samples > 0, 'it can go too many ways');
  return {defender: {startHP}, byTurn};
}

// A paste's Tera type is only declared.
const rosterOf = sets => (Array.isArray(sets)
  ? sets
  : Teams.import(sets).map(({species, level, item, nature, evs, moves}) =>
    ({species, level, item, nature, evs, moves})));

// With `plays`, the simulator gives the KOs that the library cannot.
function matrix({gen, field = {}, activate, ...sides}, plays) {
  const [team, opponents] = [sides.team, sides.opponents].map(rosterOf);
  const swapped = {...field, attackerSide: field.defenderSide, defenderSide: field.attackerSide};
  const blows = (attacker, defender, seen) => (attacker.moves ?? []).map(move => {
    const request = plain({gen, attacker, defender, move, field: seen, activate});
    const {expect = {}} = consultLibrary(request);
    const isPlayed = plays && expect['/damage'] && !expect['/ko'];
    return {...expect['/damage'], ...(isPlayed ? wordedKnockout(request).ko : expect['/ko'])};
  });
  const race = (attacker, defender, seen) =>
    nest(askLibrary(plain({gen, attacker, defender, move: 'Surf', field: seen, activate})).expect);
  const roster = (sets, seen) => sets.map(set => {
    const {speed} = race(set, {species: 'Snorlax'}, seen).attacker;
    const {maxHP} = race({species: 'Snorlax'}, set, seen).defender;
    return {species: set.species, moves: set.moves, maxHP, speed};
  });
  const cells = team.map(own => opponents.map(other => {
    const {attacker, defender} = race(own, other, field);
    const faster = ['opponent', 'tie', 'team'][Math.sign(attacker.speed - defender.speed) + 1];
    return {faster, dealt: blows(own, other, field), taken: blows(other, own, swapped)};
  }));
  return {team: roster(team, field), opponents: roster(opponents, swapped), cells};
}

function stats({gen, pokemon, field}) {
  const request = plain({gen, attacker: pokemon, defender: 'Snorlax', move: 'Surf', field});
  const {attacker} = build(request);
  const {boosts, rawStats} = attacker;
  const staged = stat =>
    Math.floor((rawStats[stat] * Math.max(2 + boosts[stat], 2)) / Math.max(2 - boosts[stat], 2));
  return {
    stats: rawStats,
    boostedStats: Object.fromEntries(STATS.slice(1).map(stat => [stat, staged(stat)])),
    evTotal: STATS.reduce((sum, stat) => sum + attacker.evs[stat], 0),
    speed: askLibrary(request).expect['/attacker/speed'],
  };
}

const isOld = ({gen}) => gen >= 1 && gen <= 4;
const isBorrowed = request => borrowsRolls(plain(request));

// A battle is the simulator's alone unless its rolls are borrowed from the library.
const where = (borrows, test, judge) => request => {
  skipIf(Boolean(test(request)) !== borrows, "another judge's");
  return judge(request);
};

const candidates = request => ({candidates: infer(request)});

const BOTH = [LIBRARY, SIMULATOR];
const SEARCH = [LIBRARY, BRUTE_FORCE];

// By route, the quickest first. `keys` are those of the reply that a judge may give. One that
// `mayErr` counts only where it agrees.
const JUDGES = {
  damage: [
    {sources: [LIBRARY], judge: libraryDamage},
    {sources: SEARCH, keys: ['ko', 'summary'], judge: libraryKnockout},
    {sources: [SIMULATOR], keys: ['move'], judge: hiddenPower},
    {sources: [SIMULATOR], keys: ['move'], judge: simulatedChances},
    {sources: [SIMULATOR], keys: ['movesFirst', 'attacker', 'defender'], judge: simulatedOrder},
    {sources: BOTH, keys: ['recoil', 'recovery'], judge: simulatedRecoil},
    {sources: [SIMULATOR], keys: ['damage'], judge: simulatedDamage},
    {sources: [SIMULATOR], keys: ['damage'], judge: where(false, isBorrowed, firstTurn)},
    {sources: [SIMULATOR], keys: ['ko'], judge: where(false, isBorrowed, simulatedKnockout)},
    {sources: BOTH, keys: ['ko'], judge: where(true, isBorrowed, simulatedKnockout)},
    {sources: BOTH, keys: ['ko', 'summary'], mayErr: true, judge: wordedKnockout},
    {sources: [LIBRARY], mayErr: true, judge: libraryDespiteFaults},
  ],
  odds: [
    {sources: [SIMULATOR], keys: ['defender', 'byTurn'], judge: where(false, isOld, odds)},
    {sources: BOTH, keys: ['defender', 'byTurn'], judge: where(true, isOld, odds)},
  ],
  infer: [{sources: SEARCH, keys: ['candidates'], judge: candidates}],
  solve: [{sources: SEARCH, judge: solve}],
  matrix: [
    {sources: SEARCH, judge: request => matrix(request, false)},
    {sources: BOTH, keys: ['cells'], judge: request => matrix(request, true)},
  ],
  stats: [{sources: [LIBRARY], judge: stats}],
};

// Returns the judges of a case's route. Each `judge` takes nothing, and gives undefined for a Skip.
export function judgesOf({route, request}) {
  const [, name] = /^\/v1\/pokemon\/([^?]*)/.exec(route) ?? [];
  const judges = request ? JUDGES[name] : [
    {sources: [SIMULATOR], judge: () => lookUp(route)},
    {sources: [LIBRARY], judge: () => listChampions(route)},
  ];
  return (judges ?? []).map(({judge, ...rest}) => ({
    ...rest,
    judge() {
      try {
        return judge(request);
      } catch (error) {
        if (!(error instanceof Skip)) {
          throw error;
        }
        return undefined;
      }
    },
  }));
}
