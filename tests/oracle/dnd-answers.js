// The figures of a D&D reply, from the models alone. Getters put off what a case may not ask for.
import {translate} from './dnd-character-model.js';
import {chanceFrom, describe, faces, mean, roll} from './dnd-dice-model.js';
import {acts, failures, playFight, saveDamage} from './dnd-fight-model.js';
import {readDamage, readDice} from './dnd-notation.js';
import {builds, cantrips, classes, findRecord, monsters, weapons} from './dnd-records.js';

const range = ([low, high]) => faces(high - low + 1).map((nth) => low + nth - 1);
const isAhead = (figure, other) => figure > other + 1e-9;

function once(make) {
  let made;
  return () => (made ??= make());
}

export function dice({expression, explodeDepth = 5, atLeast}) {
  const rolled = roll(readDice(expression), {depth: explodeDepth});
  return {distribution: describe(rolled), chance: chanceFrom(rolled, atLeast)};
}

function readTarget(given = {}, rules) {
  const monster = findRecord(monsters, given.monster, rules);
  const target = {ac: 15, ...monster, ...given};
  const unskilled = {str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0};
  target.saveBonuses = {...unskilled, ...monster?.saveBonuses, ...given.saveBonuses};
  for (const kind of ['resistances', 'immunities', 'vulnerabilities']) {
    target[kind] = target[kind]?.map((each) => (each.type ? each : {type: each.toLowerCase()}));
  }
  return target;
}

function readSetting({rules = '2014', rounds = 1, explodeDepth = 5, target, acRange}) {
  return {rules, rounds, explodeDepth, acRange, target: readTarget(target, rules)};
}

function readRoutine({attacks = [], riders = [], saves = [], automatic = []}) {
  const read = (defaults) => ({damage, critDamage, bonusDice, ...keys}) => ({
    ...defaults, ...keys, damage: readDamage(damage),
    critDamage: critDamage && readDamage(critDamage),
    bonusDice: bonusDice ? readDice(bonusDice) : undefined,
  });
  return {
    attacks: attacks.map(read({count: 1, critRange: 20})),
    riders: riders.map(read({})),
    saves: saves.map(read({targets: 1, onSave: 'half'}))
      .map((save) => ({...save, ability: save.ability.slice(0, 3).toLowerCase()})),
    automatic: automatic.map(read({count: 1})),
  };
}

const means = (fight, rounds) => playFight(fight, rounds, {merges: true, meansOnly: true});
const dprAt = (fight, ac) =>
  means({...fight, target: {...fight.target, ac}}, fight.rounds).mean / fight.rounds;

function attackFigures({rolls, hits, crits, damage}, rounds) {
  const perRoll = (sum) => (rolls > 0 ? sum / rolls : 0);
  return {hitChance: perRoll(hits), critChance: perRoll(crits), missChance: perRoll(rolls - hits),
    mean: perRoll(damage), dpr: damage / rounds};
}

function saveFigures(fight, save) {
  const single = mean(saveDamage(fight, save, 1));
  const uses = save.targets * faces(fight.rounds).filter((round) => acts(save, round)).length;
  return {failChance: mean(failures(fight, save)), mean: single, dpr: single * uses / fight.rounds};
}

const roundFigures = (fight, round) => ({
  round,
  get mean() {
    return means(fight, round).mean - means(fight, round - 1).mean;
  },
  get killChance() {
    const {total} = playFight(fight, round, {merges: true, firstOnly: true});
    return chanceFrom(total, fight.target.hp);
  },
});

function fightFigures(fight) {
  const {rounds, target, acRange} = fight;
  const played = means(fight, rounds);
  const distribution = once(() => describe(playFight(fight, rounds, {merges: true}).total));
  return {
    dpr: played.mean / rounds,
    target: {ac: target.ac, hp: target.hp},
    attacks: played.attacks.map((tally) => attackFigures(tally, rounds)),
    riders: played.uses.map((meanUses) => ({meanUses})),
    saves: fight.saves.map((save) => saveFigures(fight, save)),
    byRound: faces(rounds).map((round) => roundFigures(fight, round)),
    byAc: acRange && range(acRange).map((ac) => ({ac, dpr: dprAt(fight, ac)})),
    get distribution() {
      return distribution();
    },
  };
}

export const dpr = (request) => fightFigures({...readSetting(request), ...readRoutine(request)});

// The classes are taken in order, and the last takes whatever levels are left.
function classesAt(listed, level) {
  let left = level ?? listed.reduce((sum, entry) => sum + entry.level, 0);
  return listed.map((entry, index) => {
    const taken = index === listed.length - 1 ? left : Math.min(entry.level, left);
    left -= taken;
    return {...entry, level: taken};
  }).filter((entry) => entry.level > 0);
}

function readCharacter(given, rules) {
  const displaced = {
    ...given.cantrip && {weapon: undefined},
    ...given.class && {classes: undefined, subclass: undefined},
  };
  const keys = {...findRecord(builds, given.build)?.character, ...displaced, ...given};
  const listed = keys.classes ?? [{class: keys.class, subclass: keys.subclass, level: 1}];
  const usual = findRecord(classes, listed[0].class).defaultAttack;
  const attack = findRecord(cantrips, usual, rules) ? {cantrip: usual} : {weapon: usual};
  return {
    feats: [], fightingStyles: [], magicBonus: 0, powerAttack: 'best',
    ...keys, ...keys.weapon || keys.cantrip ? {} : attack, classes: classesAt(listed, keys.level),
  };
}

function fightOf(character, setting) {
  const find = (name) => name && findRecord([...weapons, ...cantrips], name, setting.rules);
  const unholy = ['fiend', 'undead'].includes(setting.target.type);
  const taking = (powerAttack) => ({...setting,
    ...readRoutine(translate({...character, powerAttack}, {...setting, find, unholy}))});
  const [usual, traded] = [taking(character.powerAttack), taking('on')];
  const mayTrade =
    character.powerAttack === 'best' && traded.attacks.some((each) => each.powerAttack);
  const {ac} = setting.target;
  return mayTrade && isAhead(dprAt(traded, ac), dprAt(usual, ac)) ? traded : usual;
}

export function character(request) {
  const setting = readSetting(request);
  return fightFigures(fightOf(readCharacter(request.character, setting.rules), setting));
}

function cellOf(request, setting, {level, ac}) {
  const here = {...setting, target: {...setting.target, ac}};
  const figures = request.builds.map((build) => {
    const given = typeof build === 'string' ? {build} : build.character;
    const fight = given ? fightOf(readCharacter({...given, ...level && {level}}, here.rules), here)
      : {...here, ...readRoutine(build)};
    return dprAt(fight, ac);
  });
  const leader = figures.reduce((best, figure, index) =>
    (isAhead(figure, figures[best]) ? index : best), 0);
  return {level, ac, dpr: figures, leader};
}

function leaderChanges(grid) {
  return grid.flatMap(({level, ac, leader}) => [
    ['ac', grid.find((cell) => cell.level === level && cell.ac === ac - 1)],
    ['level', grid.find((cell) => cell.level === level - 1 && cell.ac === ac)],
  ].filter(([, lower]) => lower && lower.leader !== leader)
    .map(([axis, lower]) => ({axis, level, ac, from: lower.leader, to: leader})));
}

export function compare(request) {
  const setting = readSetting(request);
  const levels = request.levelRange ? range(request.levelRange) : [undefined];
  const acs = request.acRange ? range(request.acRange) : [setting.target.ac];
  const grid = levels.flatMap((level) => acs.map((ac) => cellOf(request, setting, {level, ac})));
  const ranking = request.builds.map((_, index) =>
    ({index, dpr: grid.reduce((sum, cell) => sum + cell.dpr[index], 0) / grid.length}))
    .sort((a, b) => isAhead(b.dpr, a.dpr) - isAhead(a.dpr, b.dpr));
  return {grid, ranking, leaderChanges: leaderChanges(grid)};
}
