// The exact chances of each HP after each turn of a battle of the simulator.
//
// A turn from one state is played for a whole box of HPs and rolls at once. If the same things
// befall the target in the box's two corners, the most HP with the lowest rolls and the least with
// the highest, they befall it throughout, and the rest is addition. Otherwise the box is halved.
import {signature, snapshot} from './snapshot.js';
import {skipIf} from './staging.js';

const TURNS_PLAYED_MAX = 6000;
const OLD_ROLL_COUNT = 39;
const ROLLS = Array.from({length: 16}, (_, index) => 85 + index);

// These act only as HP crosses a half, which neither corner may show.
const CROSSERS = ['berserk', 'angershell'];

// Has the simulator work out all of a hit's rolls, for `dice` to choose from.
function listRolls(battle, dice, current) {
  const formula = battle.actions.modifyDamage.bind(battle.actions);
  battle.actions.modifyDamage = (...given) => {
    const [, user] = given;
    const undo = snapshot(battle);
    const {ledger} = current();
    const written = ledger.length;
    const traces = () => battle.log.length + user.stellarBoostedTypes.length;
    const untouched = traces();
    return dice.roll(ROLLS.map(roll => {
      if (traces() !== untouched) {
        undo();
        ledger.length = written;
      }
      battle.randomizer = damage => battle.trunc(battle.trunc(damage * roll) / 100);
      return formula(...given);
    }));
  };
}

// Gen 1 cuts a roll to the HP left, Disguise to 0, and a sash to all but 1 HP.
function effectOf(amount, rolled, hp) {
  if (amount === rolled || amount === hp) {
    return 'taken';
  }
  return amount === 0 ? 'stopped' : 'endured';
}

// Writes what befalls the target in `trial.ledger`. It never faints, so that it can stand for
// those that only just survive.
function watch(target, current) {
  target.damage = (given, _, effect) => {
    const trial = current();
    const amount = given > 0 ? Math.max(Math.trunc(given), 1) : 0;
    const hit = effect?.effectType === 'Move' && trial.ledger.findLast(event => event.isPending);
    if (hit) {
      hit.isPending = false;
      hit.effect = effectOf(amount, trial.rolled, target.hp);
    } else {
      trial.ledger.push({change: -amount, isHit: effect?.effectType === 'Move'});
    }
    const lost = Math.min(amount, target.hp);
    if (lost === target.hp) {
      trial.end ??= trial.ledger.length;
    }
    target.hp = Math.max(target.hp - lost, 1);
    return lost;
  };
  target.faint = () => target.damage(target.maxhp);
  target.heal = given => {
    const gained = Math.min(Math.trunc(given), target.maxhp - target.hp);
    current().ledger.push({change: Math.trunc(given)});
    target.hp += gained;
    return gained;
  };
}

function diceFor(current) {
  return {
    pick(options) {
      const trial = current();
      if (options.length === 1) {
        return options[0][0];
      }
      const place = trial.ledger.filter(event => event.chances).length;
      trial.ledger.push({chances: options.map(([, chance]) => chance)});
      return options[trial.box.picks[place] ?? 0][0];
    },
    roll(values) {
      const trial = current();
      const place = trial.ledger.filter(event => event.rolls).length;
      const all = values.toSorted((a, b) => a - b);
      const rolls = all.length > 1 && trial.box.rolls[place]
        ? all.slice(...trial.box.rolls[place])
        : all;
      trial.ledger.forEach(event => event.rolls && (event.isPending = false));
      trial.ledger.push({rolls, all, isPending: true, effect: 'stopped'});
      trial.rolled = rolls.at(trial.isWorst ? -1 : 0);
      return trial.rolled;
    },
  };
}

// Returns the boxes that make up one whose corners fare alike only through `shared`.
function halve(box, shared, rollCount) {
  const hits = shared.filter(event => event.rolls);
  const widths = hits.map(({rolls}) => rolls.at(-1) - rolls[0]);
  const hpWidth = box.hps.at(-1)[0] - box.hps[0][0];
  if (hpWidth > 0 && widths.every(width => width <= hpWidth)) {
    const middle = Math.ceil(box.hps.length / 2);
    return [box.hps.slice(0, middle), box.hps.slice(middle)].map(hps => ({...box, hps}));
  }
  const place = widths.indexOf(Math.max(...widths));
  skipIf(!widths[place], 'the same battle went two ways');
  const [from, to] = box.rolls[place] ?? [0, rollCount];
  const middle = Math.ceil((from + to) / 2);
  return [[from, middle], [middle, to]].map(range => ({
    ...box,
    rolls: {...box.rolls, [place]: range},
    weight: (box.weight * (range[1] - range[0])) / (to - from),
  }));
}

// Returns the boxes for the other outcomes of the draws that this one left open.
function siblings(box, draws) {
  const taken = draws.map((_, place) => box.picks[place] ?? 0);
  const others = ({chances}, place) => chances.slice(1).map((_, other) =>
    ({...box, picks: [...taken.slice(0, place), other + 1]}));
  return draws.flatMap((draw, place) => (place < box.picks.length ? [] : others(draw, place)));
}

function add(chances, hp, chance) {
  return chances.set(hp, (chances.get(hp) ?? 0) + chance);
}

// Returns the chances of each HP after the events. What is missing from them has fainted.
function settle(box, events, maxHP) {
  let chances = new Map(box.hps.map(([hp, chance]) => [hp, chance * box.weight]));
  let place = 0;
  for (const event of events) {
    const weight = event.chances?.[box.picks[place++] ?? 0] ?? 1;
    const changes = event.effect === 'taken' ? event.rolls.map(roll => -roll) : [event.change ?? 0];
    const after = new Map();
    for (const [hp, chance] of chances) {
      for (const change of changes) {
        const next = event.effect === 'endured' ? 1 : Math.min(hp + change, maxHP);
        add(after, hp && Math.max(next, 0), (chance * weight) / changes.length);
      }
    }
    chances = after;
  }
  return chances;
}

const gist = ({chances, rolls, effect, change, band} = {}) =>
  JSON.stringify([chances, rolls, effect, change, band]);

// Returns the events before two corners part, with the hit at which they do if its rolls are the
// same in both. Returns undefined if they never part.
function sharedEvents(best, worst) {
  const events = best.ledger.slice(0, best.end);
  const parting = events.findIndex((event, place) => gist(event) !== gist(worst.ledger[place]));
  if (parting >= 0) {
    const isRollAlike = `${events[parting].rolls}` === `${worst.ledger[parting]?.rolls}`;
    return events.slice(0, parting + Number(isRollAlike));
  }
  const endsAlike = best.signature === worst.signature && events.length === worst.ledger.length;
  return endsAlike || best.end !== undefined ? undefined : events;
}

class Explorer {
  played = 0;

  // `open` takes dice, and returns {battle, target, playTurn, listsRolls}.
  constructor(open) {
    const dice = diceFor(() => this.trial);
    Object.assign(this, open(dice));
    if (!this.listsRolls) {
      listRolls(this.battle, dice, () => this.trial);
    }
    this.maxHP = this.target.maxhp;
    watch(this.target, () => this.trial);
  }

  playCorner(state, box, turn, isWorst) {
    const {battle, target} = this;
    skipIf(++this.played > TURNS_PLAYED_MAX, 'it can go too many ways');
    state.restore();
    Object.assign(battle, {log: [], sentLogPos: 0, lastMoveLine: -1});
    target.hp = box.hps.at(isWorst ? 0 : -1)[0];
    const band = CROSSERS.includes(target.ability) && target.hp > target.maxhp / 2;
    this.trial = {box, isWorst, ledger: [{band}]};
    this.playTurn(turn);
    return Object.assign(this.trial, {signature: signature(battle)});
  }

  // Adds what becomes of a box to `states`, and returns the boxes that are still to be played.
  playBox(state, box, turn, states) {
    const best = this.playCorner(state, box, turn, false);
    const isPoint = box.hps.length === 1 && best.ledger.every(({rolls}) => !rolls ||
      rolls[0] === rolls.at(-1));
    const next = states.get(best.signature) ?? {restore: snapshot(this.battle), hps: new Map()};
    skipIf(this.target.maxhp !== this.maxHP, 'its maximum HP has changed');
    const worst = isPoint ? best : this.playCorner(state, box, turn, true);
    const shared = sharedEvents(best, worst);
    if (shared) {
      return halve(box, shared, this.battle.gen < 3 ? OLD_ROLL_COUNT : ROLLS.length);
    }
    const events = best.ledger.slice(0, best.end);
    for (const [hp, chance] of settle(box, events, this.maxHP)) {
      if (hp > 0) {
        states.set(best.signature, next);
        add(next.hps, hp, chance);
      } else {
        this.fainted += chance;
      }
    }
    return siblings(box, events.filter(event => event.chances));
  }

  * turns() {
    const hp = this.target.hp;
    let states = hp ? [{restore: snapshot(this.battle), hps: new Map([[hp, 1]])}] : [];
    this.fainted = 0;
    for (let turn = 0; ; turn++) {
      const after = new Map();
      for (const state of states) {
        const hps = [...state.hps].sort(([one], [other]) => one - other);
        for (const boxes = [{hps, rolls: {}, picks: [], weight: 1}]; boxes.length > 0;) {
          boxes.push(...this.playBox(state, boxes.pop(), turn, after));
        }
      }
      states = [...after.values()];
      const standing = states.flatMap(state => [...state.hps]);
      yield {
        koChance: standing.length > 0 ? this.fainted : 1,
        meanHP: standing.reduce((sum, [left, chance]) => sum + left * chance, 0),
      };
    }
  }
}

// Returns the target's HP at the start, and an endless iterator of {koChance, meanHP} by turn.
// It throws a Skip.
export function everyWay(open) {
  const explorer = new Explorer(open);
  const {hp, maxhp} = explorer.target;
  return {startHP: hp, maxHP: maxhp, turns: explorer.turns()};
}

// Returns the rolls of each hit of the first turn, if it goes the likeliest way. Throws a Skip.
export function firstRolls(open) {
  const explorer = new Explorer(open);
  const box = {hps: [[explorer.target.hp, 1]], rolls: {}, picks: []};
  const {ledger} = explorer.playCorner({restore() {}}, box, 0, false);
  return ledger
    .filter(event => event.rolls || event.isHit)
    .map(({all, effect, change}) => (effect === 'stopped' ? [0] : all ?? [-change]));
}
