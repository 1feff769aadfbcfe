// The figures of a D&D reply, from the models alone. Getters put off what a case may not ask for.
import {translate} from './dnd-character-model.js';
import {chanceOfGoal, contest, describe, faces, mean, remembered, roll}
  from './dnd-dice-model.js';
import {everyBuild} from './dnd-every-build.js';
import {acts, failures, playFight, saveDamage} from './dnd-fight-model.js';
import {readDice, readRoutine} from './dnd-notation.js';
import {builds, cantrips, classes, findRecord, monsters, spells, weapons} from './dnd-records.js';
import {killChances, playRounds} from './dnd-round-model.js';
import {monsterTurns, routineTurns, spellTurns} from './dnd-turn-model.js';

const range = ([low, high]) => faces(high - low + 1).map((nth) => low + nth - 1);
const isAhead = (figure, other) => figure > other + 1e-9;

function once(make) {
  let made;
  return () => (made ??= make());
}

export function dice({expression, explodeDepth = 5, versus, ...goal}) {
  const rolled = roll(readDice(expression), {depth: explodeDepth});
  return {
    distribution: describe(rolled),
    chance: chanceOfGoal(rolled, goal),
    contest: versus && contest(rolled, roll(readDice(versus), {depth: explodeDepth})),
  };
}

function readTarget(given = {}, rules) {
  const monster = findRecord(monsters, given.monster, rules);
  const target = {ac: 15, ...monster, ...monster?.traits, ...given};
  const unskilled = {str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0};
  target.saveBonuses = {...unskilled, ...monster?.saveBonuses, ...given.saveBonuses};
  for (const kind of ['resistances', 'immunities', 'vulnerabilities']) {
    target[kind] = target[kind]?.map((each) => (each.type ? each : {type: each.toLowerCase()}));
  }
  return target;
}

function readSetting({rules = '2014', rounds = 1, explodeDepth = 5, target, acRange, day}) {
  return {rules, rounds, explodeDepth, acRange, day, target: readTarget(target, rules)};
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

const roundFigures = (fight, round, kills) => ({
  round,
  get mean() {
    return means(fight, round).mean - means(fight, round - 1).mean;
  },
  get killChance() {
    return fight.target.hp && kills()[round - 1];
  },
});

function fightFigures(fight) {
  const {rounds, target, acRange} = fight;
  const played = once(() => means(fight, rounds));
  const kills = once(() => killChances(fight, routineTurns(fight)));
  const distribution = once(() => describe(playFight(fight, rounds, {merges: true}).total));
  return {
    get dpr() {
      return played().mean / rounds;
    },
    target: {ac: target.ac, hp: target.hp},
    get attacks() {
      return played().attacks.map((tally) => attackFigures(tally, rounds));
    },
    get riders() {
      return played().uses.map((meanUses) => ({meanUses}));
    },
    saves: fight.saves.map((save) => saveFigures(fight, save)),
    byRound: faces(rounds).map((round) => roundFigures(fight, round, kills)),
    byAc: acRange && range(acRange).map((ac) => ({ac, dpr: dprAt(fight, ac)})),
    get distribution() {
      return distribution();
    },
  };
}

// The figures of a fight whose rounds depend on more than the history of its attack rolls.
function roundByRound(fight, turns) {
  const totals = once(() => playRounds(fight, turns));
  const kills = once(() => killChances(fight, turns));
  const dealtBy = (round) => (round > 0 ? mean(totals()[round - 1]) : 0);
  return {
    get dpr() {
      return dealtBy(fight.rounds) / fight.rounds;
    },
    get distribution() {
      return describe(totals().at(-1));
    },
    byRound: faces(fight.rounds).map((round) => ({
      round,
      get mean() {
        return dealtBy(round) - dealtBy(round - 1);
      },
      get killChance() {
        return fight.target.hp && kills()[round - 1];
      },
    })),
  };
}

export function dpr(request) {
  const fight = {...readSetting(request), ...readRoutine(request)};
  const entries = [...fight.attacks, ...fight.saves, ...fight.automatic];
  const isPlain = !fight.turns && fight.saves.every((save) => save.count === 1) &&
    fight.automatic.every((entry) => entry.targets === 1) &&
    !entries.some((entry) => entry.recharge || entry.uses || entry.after || entry.save);
  return isPlain ? fightFigures(fight) : roundByRound(fight, routineTurns(fight));
}

export function spell(request,
  record = findRecord(spells, request.spell, request.rules ?? '2014')) {
  const {riders, turns} = spellTurns(record, request);
  return roundByRound({...readSetting(request), riders}, turns);
}

export function monster(request,
  record = findRecord(monsters, request.monster, request.rules ?? '2014')) {
  const fight = {...readSetting(request), riders: []};
  return roundByRound(fight, monsterTurns(fight, record, request));
}

// In a duel neither side changes what the other deals, so it is a race between two kills.
export function encounter({party: [hero], monsters: [foe], rules = '2014'}) {
  const bonus = (side) => side.initiative ?? findRecord(monsters, side.monster, rules)?.initiative;
  const rolls = faces(20).flatMap((own) =>
    faces(20).map((other) => own + (bonus(hero) ?? 0) >= other + (bonus(foe) ?? 0)));
  const leads = rolls.filter(Boolean).length / rolls.length;
  const kills = (side, target) => [0, ...(side.monster ? monster : dpr)(
    {...side, rules, rounds: 20, target}).byRound.map((round) => round.killChance)];
  const race = (own, other, first) => faces(20).reduce((sum, round) => sum +
    (own[round] - own[round - 1]) * (1 - first * other[round - 1] - (1 - first) * other[round]), 0);
  const [wins, losses] = [kills(hero, foe), kills(foe, hero)];
  const [winChance, lossChance] = [race(wins, losses, leads), race(losses, wins, 1 - leads)];
  return {winChance, lossChance, dropChance: lossChance,
    party: [{dropChance: lossChance}], monsters: [{dropChance: winChance}]};
}

// The classes are taken in order, and the last takes whatever levels are left.
function classesAt(listed, level) {
  let left = level ?? listed.reduce((sum, entry) => sum + entry.level, 0);
  return listed.map((entry, index) => {
    const taken = index === listed.length - 1 ? left : Math.min(entry.level, left);
    left -= taken;
    return {...entry, level: taken};
  }).filter((entry) => entry.level > 0);
}

export function readCharacter(given, rules) {
  const displaced = {
    ...given.cantrip && {weapon: undefined},
    ...given.class && {classes: undefined, subclass: undefined},
  };
  const keys = {...findRecord(builds, given.build)?.character, ...displaced, ...given};
  const listed = keys.classes ?? [{class: keys.class, subclass: keys.subclass, level: 1}];
  const usual = findRecord(classes, listed[0].class).defaultAttack;
  const attack = findRecord(cantrips, usual, rules) ? {cantrip: usual} : {weapon: usual};
  const isUsual = !keys.weapon && (!keys.cantrip || /Blade|True Strike/i.test(keys.cantrip));
  return {
    feats: [], fightingStyles: [], magicBonus: 0, powerAttack: 'best',
    ...isUsual ? attack : {}, ...JSON.parse(JSON.stringify(keys)), usual: isUsual,
    classes: classesAt(listed, keys.level),
  };
}

// Returns the entries of each fight of the day, with -5/+10 as `powerAttack` says.
function routinesOf(character, setting, powerAttack) {
  const find = (name) =>
    name && findRecord([...weapons, ...cantrips, ...spells], name, setting.rules);
  const unholy = ['fiend', 'undead'].includes(setting.target.type);
  return faces(setting.day?.encounters ?? 1).map((nth) =>
    translate({...character, powerAttack}, {...setting, find, unholy, fight: nth - 1}));
}

// Many builds and levels come to the same entries, so each setting keeps what those have dealt.
const dealers = new WeakMap();

function dealerOf(setting) {
  if (!dealers.has(setting)) {
    dealers.set(setting, remembered((routine, ac) =>
      dprAt({...setting, ...readRoutine(routine)}, ac)));
  }
  return dealers.get(setting);
}

const dayAt = (routines, setting, ac) =>
  routines.reduce((sum, each) => sum + dealerOf(setting)(each, ac), 0) / routines.length;

function bestDay(character, setting, ac) {
  const dayOf = (wish) => {
    const routines = routinesOf(character, setting, wish);
    return {routines, dpr: dayAt(routines, setting, ac)};
  };
  const first = dayOf(character.powerAttack === 'off' ? 'off' : 'on');
  if (character.powerAttack !== 'best' ||
      !first.routines.some(({attacks}) => attacks.some((each) => each.powerAttack))) {
    return first;
  }
  const plain = dayOf('off');
  return isAhead(first.dpr, plain.dpr) ? first : plain;
}

export function character(request) {
  const setting = readSetting(request);
  const given = readCharacter(request.character, setting.rules);
  const {ac} = setting.target;
  const day = bestDay(given, setting, ac);
  const first = fightFigures({...setting, ...readRoutine(day.routines[0]), acRange: undefined});
  const pays = (each) => isAhead(...['on', 'off'].map((wish) =>
    dayAt(routinesOf(given, setting, wish), setting, each)));
  const getters = {
    dpr: () => day.dpr,
    burst: () => Math.max(...first.byRound.map((round) => round.mean)),
    byEncounter: () => day.routines.map((routine) => ({dpr: dayAt([routine], setting, ac)})),
    byAc: once(() => range(setting.acRange)
      .map((each) => ({ac: each, dpr: bestDay(given, setting, each).dpr}))),
    breakEvenAc: () => (faces(40).find((each) => !pays(each)) ?? 1) - 1 || null,
  };
  return Object.defineProperties(first, Object.fromEntries(Object.entries(getters)
    .map(([key, get]) => [key, {get, enumerable: true}])));
}

export function optimize(request) {
  const setting = readSetting(request);
  const figures = everyBuild(request).map((each) =>
    bestDay(readCharacter(each, setting.rules), setting, setting.target.ac).dpr);
  return {builds: [{dpr: Math.max(...figures)}]};
}

function cellOf(request, setting, {level, ac}) {
  const figures = request.builds.map((build) => {
    const given = typeof build === 'string' ? {build} : build.character;
    return given
      ? bestDay(readCharacter({...given, ...level && {level}}, setting.rules), setting, ac).dpr
      : dayAt([build], setting, ac);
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
