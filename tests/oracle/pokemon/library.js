// What the library says a reply should hold, as JSON pointers.
import calc from '@smogon/calc';

import {build} from './contract.js';
import {CORRECTED, UNJUDGED} from './faults.js';
import {causesOf, inLibrarysWords, steadyKnockout, wording} from './knockout.js';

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

export function rollsOf({damage}) {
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

// The words for a recoil that does not go by the damage. recoil.js has the figures.
function flatRecoil(result) {
  const {text} = result.recoil();
  const isFlat = text && !/ - |Ghost/.test(text) && result.range()[1] > 0;
  const isSpared = result.attacker.hasAbility('Magic Guard', 'Rock Head');
  return isFlat && !isSpared && result.move.timesUsed === 1 ? {'/recoil/text': text} : {};
}

// The library's Speed is judged unless the move changes it, or it meets a corrected fault.
function speeds(s, result) {
  const isJudged = mon =>
    !(mon.isDynamaxed && mon.hasItem('Choice Scarf')) &&
    !mon.hasItem('Utility Umbrella') &&
    !mon.hasAbility('Unburden', 'Rattled') &&
    !(s.g === 4 && mon.hasAbility('Simple') && mon.boosts.spe) &&
    !(s.g === 0 && mon.stats.spe === 999) &&
    mon.stats.spe > 1;
  const isGassed = [s.attacker, s.defender].some(mon => mon.hasAbility('Neutralizing Gas'));
  const changes = s.move.named('Spectral Thief') || rollsOf(result).length > 1;
  return Object.fromEntries(
    ['attacker', 'defender']
      .filter(role => !changes && !isGassed && isJudged(result[role]))
      .map(role => [`/${role}/speed`, result[role].stats.spe]),
  );
}

function expectations(s, result) {
  const [min, max] = result.range();
  const ko = steadyKnockout(s, result, rollsOf(result), quietly(() => result.kochance(false)));
  const [summary] = quietly(() => result.fullDesc('%', false)).split(' -- ');
  const [minPercent, maxPercent] = /: \d+-\d+ \((\S+) - (\S+)%\)/
    .exec(summary)
    .slice(1)
    .map(Number);
  const {type, category} = result.move;
  const expect = {
    ...(ko && {'/summary': summary + (ko.text && ` -- ${ko.text}`), '/ko': ko}),
    '/damage': {min, max, minPercent, maxPercent, rolls: rollsOf(result)},
    '/defender/maxHP': result.defender.maxHP(),
    ...(max > 0 && {'/move': {type, category}}),
    ...flatRecoil(result),
    ...speeds(s, result),
  };
  return ko ? {expect} : {expect, starts: {'/summary': summary}};
}

// Returns {expect}, with {starts} if it is no judge of the KO.
// Or, where the library is not the judge, {corrected} or {unjudged}, a name.
export function consultLibrary(request) {
  const s = build(request);
  const result = calc.calculate(s.g, s.attacker, s.defender, s.move, s.field);
  const [unjudged, corrected] = [UNJUDGED, CORRECTED].map(tests =>
    Object.keys(tests).find(name => tests[name](s, result)),
  );
  return unjudged || corrected ? {unjudged, corrected} : expectations(s, result);
}

// All that it says, whatever its faults. `wordKnockout` puts a true KO in its words.
export function askLibrary(request) {
  const s = build(request);
  const result = calc.calculate(s.g, s.attacker, s.defender, s.move, s.field);
  const {expect, starts} = expectations(s, result);
  const {recovery: [min, max], text} = result.recovery();
  const wordKnockout = ko => {
    const words = ko.hits ? wording(ko, causesOf(result), s.move.timesUsed) : '';
    return inLibrarysWords(words, quietly(() => result.kochance(false)).text);
  };
  const more = {
    '/attacker/speed': result.attacker.stats.spe,
    '/defender/speed': result.defender.stats.spe,
    '/move/name': result.move.name,
    '/recoil/text': result.recoil().text,
    '/recovery': {min, max, text},
  };
  return {expect: {...expect, ...more}, starts, wordKnockout};
}
