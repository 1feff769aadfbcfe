// A fight played forwards, a blow at a time. A world is all that has happened, with the chance of
// each total so far: of the damage to all targets, or of the hit points that the first has lost.
// What acts in a round is for a model of turns to say; dnd-turn-model.js has those.
import {addChance, certain, faces} from './dnd-dice-model.js';
import {chanceMade, dealtTo, digest, failures, followUpDamage, outcomes, phaseOf, turnOf,
  whetherTaken} from './dnd-fight-model.js';

const [SCORCHING, RADIANT] = [1e4, 1e7];

function addWorld(worlds, {past, ...state}, memory, total, chance) {
  const key = JSON.stringify([state, memory]);
  if (!worlds.has(key)) {
    worlds.set(key, {state: {...state, past}, totals: new Map()});
  }
  total.forEach((share, value) => addChance(worlds.get(key).totals, value, share * chance));
}

function addDamage(totals, damage) {
  const sums = new Map();
  for (const [dealt, chance] of damage) {
    totals.forEach((share, total) => addChance(sums, total + dealt, share * chance));
  }
  return [[{}, sums]];
}

function takeBlow(game, totals, damage, crit) {
  const {hp, undeadFortitude, saveBonuses} = game.fight.target;
  const after = [new Map(), new Map()];
  for (const [marked, chance] of damage) {
    const dealt = marked % SCORCHING;
    const lost = after[Number(marked % RADIANT >= SCORCHING)];
    const saves = undeadFortitude && !crit && marked < RADIANT
      ? faces(20).filter((face) => face + saveBonuses.con >= 5 + dealt).length : 0;
    for (const [before, share] of totals) {
      if (before + dealt < hp) {
        addChance(lost, before + dealt, share * chance);
      } else {
        addChance(lost, hp - 1, share * chance * saves / 20);
        game.dropped += share * chance * (20 - saves) / 20;
      }
    }
  }
  return [[{}, after[0]], [{scorched: true}, after[1]]].filter(([, lost]) => lost.size > 0);
}

// `ways` yields [changes to the state, chance, damage, whether it is a crit].
function step(game, worlds, ways, slot = {}) {
  const next = new Map();
  for (const {state, totals} of worlds.values()) {
    for (const [changes, chance, damage = certain(0), crit] of ways(state)) {
      const weighted = new Map([...damage].map(([dealt, share]) => [dealt, share * chance]));
      const changed = {...state, ...changes};
      const memory = digest(game.fight, slot, changed.past);
      for (const [marks, total] of (game.followsHp ? takeBlow.bind(null, game) : addDamage)(
        totals, weighted, crit)) {
        addWorld(next, {...changed, ...marks}, memory, total, 1);
      }
    }
  }
  return next;
}

function* attackWays(game, slot, later, state) {
  const made = chanceMade(slot, state.past);
  if (made < 1) {
    yield [{}, 1 - made];
  }
  for (const [event, chance, damage] of
    made ? outcomes(game.fight, slot, state.past, later, game.known) : []) {
    const hit = event.hit && !slot.attack.otherTarget && game.awaited.has(slot.attack.name)
      ? [...new Set([...state.hit, slot.attack.name])].sort() : state.hit;
    const follows = game.fight.blowByBlow && event.hit && slot.attack.followUp;
    const owed = follows ? [...followUpDamage(game.fight, slot, state.past)]
      : Boolean(event.hit && slot.attack.save && !(game.followsHp && slot.attack.otherTarget));
    yield [{past: [...state.past, event], hit, owed}, made * chance, damage, event.crit];
  }
}

function* results(odds, count) {
  if (count === 0) {
    yield [[], 1];
    return;
  }
  for (const [rest, chance] of results(odds, count - 1)) {
    for (const [failed, share] of odds) {
      yield [[failed, ...rest], chance * share];
    }
  }
}

function* effectWays(game, effect, state) {
  const mark = (target) => `${effect.name} ${target}`;
  const caught = faces(game.followsHp ? 1 : effect.targets ?? 1).filter((target) =>
    (effect.after !== 'hit' || state.hit.includes(effect.name)) &&
    (effect.after !== 'failedSaves' || !state.saved.includes(mark(target))));
  const odds = effect.ability ? failures(game.fight, effect) : certain(1);
  const taken = whetherTaken(effect);
  if (taken.has(0)) {
    yield [{}, taken.get(0)];
  }
  for (const [failed, share] of taken.has(1) ? results(odds, caught.length) : []) {
    const chance = share * taken.get(1);
    const saved = caught.filter((_, index) => !failed[index] && game.awaited.has(effect.name));
    yield [{saved: [...new Set([...state.saved, ...saved.map(mark)])].sort()}, chance,
      dealtTo(game.fight, effect, failed)];
  }
}

function* saveOnHitWays(game, {save, elementalAdept, ignoresCover}, state) {
  const effect = {...save, elementalAdept, ignoresCover, name: 'on a hit'};
  const ways = state.owed ? effectWays(game, effect, state) : [[{}, 1]];
  for (const [, chance, damage] of ways) {
    yield [{owed: false}, chance, damage];
  }
}

function castAnew(game, worlds, {name, startsCasting, castsAnew}, slot) {
  return !startsCasting && !castsAnew ? worlds : step(game, worlds, ({hit, saved}) => [[{
    hit: hit.filter((each) => each !== name),
    saved: saved.filter((each) => !each.startsWith(`${name} `)),
  }, 1]], slot);
}

function playAttacks(game, start, slots, phase) {
  return slots.reduce((worlds, slot, place) => {
    if (phaseOf(slot.attack) !== phase) {
      return worlds;
    }
    const cast = slot.nth === 1 ? castAnew(game, worlds, slot.attack, slot) : worlds;
    const rolled = step(game, cast,
      (state) => attackWays(game, slot, slots.slice(place + 1), state), slot);
    if (slot.attack.followUp) {
      return step(game, rolled, ({owed}) => [[{owed: false}, 1, new Map(owed || [[0, 1]])]], slot);
    }
    return !slot.attack.save ? rolled
      : step(game, rolled, (state) => saveOnHitWays(game, slot.attack, state), slot);
  }, start);
}

// An attack is {index, ...}: its place among those that a rider's `on` counts.
function playTurn(game, start, round, {attacks = [], saves = [], automatic = []}) {
  const slots = attacks.flatMap((attack, place) => faces(attack.count).map((nth) => ({
    round, index: attack.index, attack, nth, turn: turnOf(round, attack, place),
  }))).toSorted((a, b) => phaseOf(a.attack) - phaseOf(b.attack));
  let worlds = start;
  for (const phase of [0, 1, 2]) {
    worlds = playAttacks(game, worlds, slots, phase);
    for (const effect of [...saves, ...automatic].filter((each) => phaseOf(each) === phase)) {
      worlds = faces(effect.count).reduce((before) =>
        step(game, before, (state) => effectWays(game, effect, state), {round}),
      castAnew(game, worlds, effect, {round}));
    }
  }
  return worlds;
}

function playRound(game, worlds, round, turns) {
  const next = new Map();
  const amount = game.followsHp ? game.fight.target.regeneration?.amount ?? 0 : 0;
  for (const {state, totals} of worlds.values()) {
    for (const [spent, chance, turn] of turns.take(state.spent, round)) {
      const start = new Map();
      addWorld(start, {...state, spent}, '', totals, chance);
      for (const {state: {scorched, ...end}, totals: lost} of
        playTurn(game, start, round, turn).values()) {
        const healed = new Map();
        lost.forEach((share, each) =>
          addChance(healed, Math.max(each - (scorched ? 0 : amount), 0), share));
        addWorld(next, end, digest(game.fight, {round: round + 1}, end.past), healed, 1);
      }
    }
  }
  return next;
}

function play(game, turns, report) {
  let worlds = new Map();
  addWorld(worlds, {spent: {}, hit: [], saved: [], owed: false, past: []}, '', certain(0), 1);
  Object.assign(game, {known: new Map(), awaited: new Set(turns.awaited), dropped: 0});
  return faces(game.fight.rounds).map((round) => {
    worlds = playRound(game, worlds, round, turns);
    return report(worlds);
  });
}

// Returns the distribution of the damage to all targets by the end of each round.
export const playRounds = (fight, turns) => play({fight}, turns, (worlds) => {
  const all = new Map();
  worlds.forEach(({totals}) => totals.forEach((chance, total) => addChance(all, total, chance)));
  return all;
});

// Returns the chance that the first target has dropped by the end of each round.
export function killChances(fight, turns) {
  const mark = (type) => (fight.target.regeneration?.stoppedBy?.includes(type) ? SCORCHING : 0) +
    (type === 'radiant' ? RADIANT : 0);
  const game = {fight: {...fight, mark, firstOnly: true, blowByBlow: true}, followsHp: true};
  return play(game, turns, () => game.dropped);
}
