// What a character does in each turn of a fight, decided one turn after another as a player would.
import {steps} from './dnd-supplies-model.js';

export const unarmed = {name: 'Unarmed Strike', category: 'simple', damage: '1',
  damageType: 'bludgeoning', properties: []};
export const is = (weapon, property) => Boolean(weapon?.properties.includes(property));
export const isWeapon = (hit) => Boolean(hit.weapon) && hit.weapon !== unarmed;
export const isMelee = (hit) => Boolean(hit.weapon) && !hit.weapon.ranged;
export const rolls = (hit) => (hit.part ? hit.part.kind === 'attack' : !hit.cantrip?.save);

const swing = (c, marks) => ({weapon: c.weapon, main: true, count: 1, ...marks});
const cast = (c, marks) => (c.blade ? swing(c, {cantrip: c.cantrip, ...marks})
  : {cantrip: c.cantrip, count: c.cantrip.beams ? steps(c.level, 1, 5, 11, 17) : 1, ...marks});

function action(c) {
  const attacks = 1 + Math.max(steps(c.of('Fighter'), 5, 11, 20),
    ...['Barbarian', 'Monk', 'Paladin', 'Ranger'].map((name) => steps(c.of(name), 5)),
    steps(c.sub('Bladesinger'), 6), steps(c.sub('Valor'), 6),
    c.pact ? steps(c.of('Warlock'), 5, c.modern ? 12 : 99) : 0);
  if (c.weaves) {
    const count = c.loads ? Number(!c.blade) : attacks - 1;
    return [cast(c, {inAction: true}), swing(c, {inAction: true, count})];
  }
  if (c.cantrip) {
    return [cast(c)];
  }
  if (!c.modern && c.sub('Hunter') >= 11 && c.targets > attacks && !c.loads) {
    return [swing(c), swing(c, {count: c.targets - 1, other: true})];
  }
  return [swing(c, {inAction: true, count: c.loads ? 1 : attacks})];
}

function lastBonus(c, attacked, nicked) {
  const lesser = [
    [c.offHand && !nicked, {weapon: c.offHand, count: 1, off: true}],
    [c.modern && nicked && c.feat('Dual Wielder') && c.melee, swing(c, {off: true})],
    [c.weapon.name === 'Psychic Blade', swing(c, {small: true})],
    [c.feat('Polearm Master') && c.polearm, swing(c, {small: true, butt: true})],
  ].filter(([has]) => has && attacked).map(([, hit]) => hit);
  const fist = c.martialArts && (attacked || c.modern) ? [{weapon: unarmed, count: 1}] : [];
  return [...lesser, ...fist].slice(0, 1);
}

function bonusAction(c, left, hits, nicked) {
  const attacked = hits.some((hit) => hit.inAction);
  const spends = (key) => left[key]-- > 0;
  if (c.steadyAim && c.of('Rogue') >= 3 && hits.some(rolls)) {
    return {aimed: true};
  }
  if (c.fightingSpirit !== false && c.sub('Samurai') >= 3 && hits.some((hit) => hit.weapon) &&
      spends('spirits')) {
    return {spirited: true};
  }
  if (c.modern && c.smites.length && hits.some(isMelee)) {
    return {smites: true};
  }
  if (c.flurry && c.martialArts && c.of('Monk') >= 2 && (attacked || c.modern) && spends('ki')) {
    return {hits: [{weapon: unarmed, count: c.modern && c.of('Monk') >= 10 ? 3 : 2, flurry: true}]};
  }
  if (!c.modern && ((c.raging && c.sub('Berserker') >= 3 && c.melee) ||
      (attacked && c.feat('Crossbow Expert') && c.weapon.name === 'Hand Crossbow'))) {
    return {hits: [swing(c)]};
  }
  if (c.spectre) {
    return {hits: [{spectre: true, count: 1}]};
  }
  if ((!c.modern && c.sub('Eldritch Knight') >= 7 && c.weapon && hits.some((hit) => hit.cantrip)) ||
      (c.warPriest !== false && c.sub('War') && isWeapon(c) && (attacked || c.modern) &&
        spends('prayers'))) {
    return {hits: [swing(c)]};
  }
  const usual = c.weapon ? lastBonus(c, attacked, nicked) : [];
  if (c.feat('Great Weapon Master') && c.melee && isWeapon(c) && hits.some(isMelee)) {
    return {hits: [swing(c, {when: 'afterCrit'}),
      ...usual.map((hit) => ({...hit, when: 'noCrit'}))]};
  }
  return {hits: usual};
}

function actions(c, left, {round, second}, spell) {
  const quickened = c.quicken && c.cantrip && c.of('Sorcerer') >= (c.modern ? 2 : 3) &&
    left.quickenings-- > 0;
  const surges = c.actionSurge && !second && round <= left.surges &&
    !(c.modern && c.cantrip && !c.weaves);
  const taken = [spell && !quickened ? spell : action(c), surges ? action(c) : []];
  const ambushes = !c.modern && c.opening && c.sub('Gloom Stalker') >= 3 && !c.loads &&
    round === 1 && !second ? taken.filter((hits) => hits.some((hit) => hit.inAction)).length : 0;
  const hits = [...taken.flat(), swing(c, {inAction: true, count: ambushes, ambush: true}),
    swing(c, {inAction: true, count: Number(Boolean(c.weapon && c.hasted))})];
  return {hits: hits.filter((hit) => hit.count > 0), quickened: quickened && (spell ?? [cast(c)])};
}

function turn(c, left, moment, spell) {
  const {hits, quickened} = actions(c, left, moment, spell);
  const attacked = hits.some((hit) => hit.inAction);
  const nicked = attacked && c.mastered(c.offHand) === 'nick';
  hits.push(...nicked ? [{weapon: c.offHand, count: 1, off: true, inAction: true}] : []);
  if (c.targets > 1 && c.mastered(c.weapon) === 'cleave' &&
      hits.some((hit) => hit.inAction && hit.main)) {
    hits.push(swing(c, {inAction: true, other: true, cleave: true, when: 'afterHit'}));
  }
  const bonus = quickened ? {hits: quickened} : bonusAction(c, left, hits, nicked);
  hits.push(...(bonus.hits ?? []).map((hit) => ({...hit, bonus: true})));
  if (!c.modern && c.sub('Gloom Stalker') >= 11 && attacked && !c.loads) {
    hits.push(swing(c, {when: 'afterMiss'}));
  }
  const answers = c.melee && (c.feat('Sentinel') || (c.feat('Polearm Master') && c.polearm));
  const reaction = c.feat('War Caster') && c.cantrip ? cast(c) : answers && swing(c);
  if (reaction && c.reactionChance && !moment.second) {
    hits.push({...reaction, reaction: true});
  }
  return {...moment, ...bonus, hits};
}

// `spells` has the parts of each casting. Returns the turns, and the Ki that they leave.
export function takeTurns(c, moments, spells) {
  const {have} = c;
  const prayers = Math.max(c.mod('wis'), 1);
  const left = {ki: have.ki, quickenings: have.quickenings, spirits: have.daily(3),
    surges: have.rested(steps(c.of('Fighter'), 2, 17)),
    prayers: c.modern ? have.rested(prayers) : have.daily(prayers)};
  const turns = moments.map((moment, index) => turn(c, left, moment, spells[index]));
  return {turns, ki: Math.max(left.ki, 0)};
}
