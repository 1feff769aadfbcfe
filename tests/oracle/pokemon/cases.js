// Streams of cases for POST /v1/pokemon/damage, each with an oracle's expected values.
//     node tests/oracle/pokemon/cases.js KIND [SEED] [COUNT]
//     node tests/oracle/pokemon/cases.js given < requests.jsonl
// KIND is random, sweep, corrected, knockouts, recoils or chances.
import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';

import {dex, names} from './contract.js';
import {drawRequest, randomSource} from './draw.js';
import {hear} from './hearing.js';
import {BRUTE_FORCE, LIBRARY, SIMULATOR} from './judges.js';
import {consultLibrary} from './library.js';
import {simulateRecoil} from './recoil.js';
import {simulate, simulateChances} from './simulator.js';
import {Skip} from './staging.js';
import {checkFight, simulateKnockout} from './turns.js';

const GENERATIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const SWEEP_TRIES = 40;

// An expected value that is undefined stands for a key that must be absent.
function asCase(name, request, {expect, starts}) {
  const absent = Object.keys(expect).filter(pointer => expect[pointer] === undefined);
  const route = '/v1/pokemon/damage';
  return {name, route, request, expect, starts, absent: absent.length ? absent : undefined};
}

function unlessSkipped(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Skip)) {
      throw error;
    }
    return undefined;
  }
}

// Yields `count` cases, from each of `generations` in turn; `judge` may pass a request over.
function* drawCases(label, generations, {seed, count}, draw, judge) {
  const random = randomSource(seed);
  for (let made = 0; made < count;) {
    const request = draw(generations[made % generations.length], random);
    const verdict = judge(request);
    if (verdict?.expect) {
      yield asCase(`${label}-${seed}-${++made}`, request, verdict);
    }
  }
}

// Random requests, as the library answers them.
export function random({generations = GENERATIONS, ...options}) {
  return drawCases('library', generations, options, drawRequest, consultLibrary);
}

function simulated(request) {
  const damage = unlessSkipped(() => simulate(request));
  return damage && {expect: {'/damage': damage}};
}

// Random requests that meet a corrected fault, as the simulator plays them.
export function corrected(options) {
  return drawCases('simulator', [5, 6, 7, 8, 9], options, drawRequest, request => {
    const verdict = consultLibrary(request);
    return verdict.corrected && !verdict.unjudged && simulated(request);
  });
}

// Random requests whose KO the library cannot give, as whole battles of the simulator end.
export function knockouts(options) {
  return drawCases('knockout', [5, 6, 7, 8, 9], options, drawRequest, request => {
    const {expect, corrected: fault, unjudged} = consultLibrary(request);
    if (expect ? expect['/ko'] : !fault || unjudged) {
      return undefined;
    }
    // The two oracles must agree on the first turn.
    const max = simulated(request)?.expect['/damage'].max;
    const isAgreed = max > 0 && max === (expect?.['/damage'].max ?? max);
    return isAgreed && unlessSkipped(() => {
      checkFight(request);
      return {expect: {'/ko': simulateKnockout(request)}};
    });
  });
}

function drawCostly(g, random) {
  const {pick, odds} = random;
  const d = dex(g);
  const any = (known, text) => pick(text.split(',').filter(name => !name || known.includes(name)));
  const costs = move => move.recoil || move.drain || move.hasCrashDamage || move.mindBlownRecoil ||
    move.struggleRecoil || move.name === 'Rock Blast';
  return {
    gen: g,
    attacker: {
      species: pick(['Mew', 'Snorlax', 'Hitmonlee']),
      level: pick([100, 50, 5]),
      ability: any(d.abilities, 'Pressure,Rock Head,Magic Guard,Parental Bond,Sheer Force'),
      item: any(d.items, ',,Big Root,Shell Bell') || undefined,
    },
    defender: {
      species: pick(['Mew', 'Chansey', 'Abra']),
      level: 50,
      status: 'slp',
      curHP: odds(0.3) ? random.int(1, 80) : undefined,
      ability: any(d.abilities, 'Pressure,Pressure,Liquid Ooze,Sturdy'),
    },
    move: pick(names(d.moves.filter(costs))),
  };
}

// Moves that cost or give back HP, as the simulator works that out.
export function recoils(options) {
  return drawCases('recoil', GENERATIONS.slice(0, 9), options, drawCostly, request => {
    const damage = consultLibrary(request).expect?.['/damage'];
    return damage?.max && {expect: unlessSkipped(() => simulateRecoil(request, damage.rolls))};
  });
}

function drawChancy(g, random) {
  const {pick, odds} = random;
  const d = dex(g);
  const any = (known, text) => pick(text.split(',').filter(name => !name || known.includes(name)));
  const attacks = names(d.moves.filter(move => move.basePower > 1 && !move.isZ && !move.isMax));
  const weathers = g === 1 ? [] : ['Sun', 'Rain', 'Sand', g === 2 ? '' : g === 9 ? 'Snow' : 'Hail'];
  const equip = (abilities, items) => ({
    ability: any(d.abilities, abilities) || undefined,
    item: any(d.items, items) || undefined,
  });
  return {
    gen: g,
    attacker: {
      species: pick(['Chansey', 'Farfetch’d', 'Persian', 'Muk']),
      ...equip(
        ',No Guard,Compound Eyes,Victory Star,Hustle,Super Luck',
        ',Wide Lens,Scope Lens,Razor Claw,Lucky Punch,Stick,Leek',
      ),
    },
    defender: {
      species: 'Mew',
      ...equip(',,No Guard,Sand Veil,Snow Cloak', ',,Bright Powder,Lax Incense'),
    },
    move: odds(0.6) ? pick(attacks) : any(attacks, 'Thunder,Blizzard,Wildbolt Storm,Slash,Pursuit'),
    focusEnergy: odds(0.2),
    field: {
      weather: pick([...weathers, '']) || undefined,
      isGravity: g >= 4 && odds(0.15),
      defenderSide: {isSwitching: g >= 2 && odds(0.2) ? 'out' : undefined},
    },
  };
}

// In gens 3-4 the simulator drops every other modifier once an item leaves a fraction.
function losesModifiers({gen, attacker, defender, field}) {
  const hasItem = attacker.item === 'Wide Lens' || defender.item;
  return (
    (gen === 3 || gen === 4) && hasItem && (attacker.ability || defender.ability || field.isGravity)
  );
}

// Requests in which accuracy and critical hits are modified, as the simulator draws them.
export function chances(options) {
  return drawCases('chances', GENERATIONS.slice(0, 9), options, drawChancy, request => {
    const drawn = !losesModifiers(request) && unlessSkipped(() => simulateChances(request));
    const {accuracy, critChance} = drawn || {};
    return drawn && {expect: {'/move/accuracy': accuracy, '/move/critChance': critChance}};
  });
}

function sweepCase(g, want, random) {
  const name = `sweep-${g || 'champions'}-${Object.entries(want)[0].join('-')}`;
  const requests = [];
  for (let tries = 0; tries < SWEEP_TRIES; tries++) {
    const request = drawRequest(g, random, {...want});
    const verdict = consultLibrary(request);
    if (verdict.expect) {
      return asCase(name, request, verdict);
    }
    requests.push(request);
  }
  // A move that is always corrected goes to the simulator; in Champions only its name is checked.
  const plain = {
    gen: requests[0].gen,
    attacker: {species: 'Pikachu'},
    defender: {species: 'Snorlax'},
    move: want.move,
  };
  return asCase(name, plain, simulated(plain) ?? {expect: {'/move/name': want.move}});
}

// Every ability and item of every generation on either side, and every move.
export function* sweep({seed}) {
  const random = randomSource(seed);
  for (const g of GENERATIONS) {
    const {abilities, items, moves} = dex(g);
    const lists = {
      'a.ability': abilities,
      'd.ability': abilities,
      'a.item': items,
      'd.item': items,
      move: names(moves),
    };
    for (const [key, values] of Object.entries(lists)) {
      for (const value of values) {
        yield sweepCase(g, {[key]: value}, random);
      }
    }
  }
}

// The requests on standard input, for the library or, where it is no judge, the simulator.
function given() {
  return readFileSync(0, 'utf8')
    .trim()
    .split('\n')
    .map((line, index) => {
      const request = JSON.parse(line);
      const verdict = consultLibrary(request);
      const name = `given-${index + 1}`;
      const expect = verdict.expect ?? {'/damage': simulate(request)};
      const frozen = asCase(name, request, {...verdict, expect});
      return {...frozen, source: [...hear(frozen, [LIBRARY, SIMULATOR, BRUTE_FORCE]).heard]};
    });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [kind, seed = 1, count = 100] = process.argv.slice(2);
  for (const each of {random, sweep, corrected, knockouts, recoils, chances, given}[kind]({
    seed: Number(seed),
    count: Number(count),
  })) {
    process.stdout.write(`${JSON.stringify(each)}\n`);
  }
}
