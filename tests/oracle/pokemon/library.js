// What the library says a reply should hold, as JSON pointers.
import calc from '@smogon/calc';

import {build} from './contract.js';
import {CORRECTED, UNJUDGED} from './faults.js';

// With errors turned off, the library logs them instead.
function quietly(action) {
  const log = console.log;
  console.log = () => {};
  try {
    return action();
  } finally {
    console.log = log;
  }
}

function rollsOf({damage}) {
  if (typeof damage === 'number') {
    return [[damage]];
  }
  const hits = Array.isArray(damage[0])
    ? damage
    : damage.length < 16
      ? damage.map(hit => [hit])
      : [damage];
  return hits.map(hit => [...hit].sort((a, b) => a - b));
}

// An undefined value stands for a key that the reply must not have.
function sideEffects(s, result) {
  const isHarmless = result.range()[1] === 0;
  const recoil = result.recoil().text;
  const expect = {'/recoil/text': (isHarmless && result.move.recoil ? '' : recoil) || undefined};
  // The library drains 1 HP from a miss, and nothing for a Parental Bond that strikes once.
  const strikesOnce = result.attacker.hasAbility('Parental Bond') && rollsOf(result).length === 1;
  if (result.move.drain && strikesOnce && !isHarmless) {
    return expect;
  }
  const {
    recovery: [min, max],
    text,
  } = result.recovery();
  return {
    ...expect,
    '/recovery': text && !(isHarmless && result.move.drain) ? {min, max, text} : undefined,
  };
}

// The library's Speed is judged unless the move changes it, or it meets a corrected fault.
function speeds(s, result) {
  const isJudged = mon =>
    !(mon.isDynamaxed && mon.hasItem('Choice Scarf')) &&
    !mon.hasItem('Utility Umbrella') &&
    !(s.g === 0 && mon.stats.spe === 999) &&
    mon.stats.spe > 1;
  const changes = s.move.named('Spectral Thief') || rollsOf(result).length > 1;
  return Object.fromEntries(
    ['attacker', 'defender']
      .filter(role => !changes && isJudged(result[role]))
      .map(role => [`/${role}/speed`, result[role].stats.spe]),
  );
}

function expectations(s, result) {
  const [min, max] = result.range();
  const ko = quietly(() => result.kochance(false));
  const summary = quietly(() => result.fullDesc('%', false));
  const [minPercent, maxPercent] = /: \d+-\d+ \((\S+) - (\S+)%\)/
    .exec(summary)
    .slice(1)
    .map(Number);
  const {type, category} = result.move;
  return {
    '/summary': summary,
    '/damage': {min, max, minPercent, maxPercent, rolls: rollsOf(result)},
    '/defender/maxHP': result.defender.maxHP(),
    '/ko': {hits: ko.n, chance: ko.chance ?? null, text: ko.text},
    ...(max > 0 && {'/move': {type, category}}),
    ...sideEffects(s, result),
    ...speeds(s, result),
  };
}

// Returns {expect}; or, where the library is not the judge, {corrected} or {unjudged}, a name.
export function consultLibrary(request) {
  const s = build(request);
  const result = calc.calculate(s.g, s.attacker, s.defender, s.move, s.field);
  const [unjudged, corrected] = [UNJUDGED, CORRECTED].map(tests =>
    Object.keys(tests).find(name => tests[name](s, result)),
  );
  return unjudged || corrected ? {unjudged, corrected} : {expect: expectations(s, result)};
}
