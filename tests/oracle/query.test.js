// A calc line that @smogon/calc prints, typed back in, must give the library's range.
//     SEED=7 COUNT=50000 node --test tests/oracle/query.test.js
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';

import calc from '@smogon/calc';

import {random} from './pokemon/cases.js';
import {build} from './pokemon/contract.js';
import {consultLibrary} from './pokemon/library.js';
import {startServer} from './server.js';

const BATCH_SIZE = 200;
const seed = Number(process.env.SEED ?? 1);
const count = Number(process.env.COUNT ?? 1500);

const NATURES = {
  '+atk': 'Adamant',
  '-spa': 'Adamant',
  '+spa': 'Modest',
  '-atk': 'Modest',
  '+def': 'Bold',
  '+spd': 'Calm',
  '-def': 'Hasty',
  '-spd': 'Naive',
};

// Keys of the request, by the part of the library's description that shows them.
const FIELD_KEYS = [
  'weather',
  'terrain',
  'isWonderRoom',
  'isBeadsOfRuin',
  'isSwordOfRuin',
  'isTabletsOfRuin',
  'isVesselOfRuin',
];
const ATTACKER_SIDE_KEYS = {
  isHelpingHand: 'isHelpingHand',
  isBattery: 'isBattery',
  isPowerSpot: 'isPowerSpot',
  isCharge: 'isCharge',
  isFlowerGiftAttacker: 'isFlowerGift',
  isSteelySpiritAttacker: 'isSteelySpirit',
  isPowerTrickAttacker: 'isPowerTrick',
};
const DEFENDER_SIDE_KEYS = {
  isReflect: 'isReflect',
  isLightScreen: 'isLightScreen',
  isAuroraVeil: 'isAuroraVeil',
  isFriendGuard: 'isFriendGuard',
  isProtected: 'isProtected',
  isSwitching: 'isSwitching',
  isFlowerGiftDefender: 'isFlowerGift',
  isPowerTrickDefender: 'isPowerTrick',
};

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

function calculate(request) {
  const {g, attacker, defender, move, field} = build(request);
  return calc.calculate(g, attacker, defender, move, field);
}

function pick(object, keys) {
  const present = keys.filter(key => object?.[key] !== undefined);
  return Object.fromEntries(present.map(key => [key, object[key]]));
}

// Reads "252+ Atk", or "0 Def (SpD) 30 IVs", into a set.
function invest(set, printed) {
  const parts = /^(\d+)([+-]?) (\w+)(?: \((\w+)\))?(?: (\d+) IVs)?/.exec(printed ?? '');
  if (parts) {
    const stat = (parts[4] ?? parts[3]).toLowerCase();
    set.evs = {...set.evs, [stat]: Number(parts[1])};
    set.ivs = parts[5] ? {...set.ivs, [stat]: Number(parts[5])} : set.ivs;
    set.nature = NATURES[parts[2] + stat] ?? set.nature;
  }
}

function statedSet(set, said, role) {
  const keys = ['species', 'level'];
  if (said[`${role}Item`]) {
    keys.push('item');
  }
  // A named ability is at work, so whatever sets it off is stated with it.
  if (said[`${role}Ability`]) {
    keys.push('ability', 'abilityOn');
  }
  if (/^(Protosynthesis|Quark Drive)$/.test(said[`${role}Ability`])) {
    keys.push('boostedStat');
  }
  if (/^(Guts|Marvel Scale|Flare Boost|Toxic Boost)$/.test(said[`${role}Ability`])) {
    keys.push('status');
  }
  if (role === 'attacker') {
    keys.push(...(said.isBurned ? ['status'] : []));
    keys.push(...(said.alliesFainted ? ['alliesFainted'] : []));
    keys.push(...(/^(Blaze|Torrent|Overgrow|Swarm)$/.test(said.attackerAbility) ? ['curHP'] : []));
  } else {
    keys.push('isDynamaxed');
  }
  const stat = (role === 'attacker' ? said.attackEVs : said.defenseEVs)?.match(/ (\w+)/)[1];
  const stats = stat ? [stat.toLowerCase()] : ['atk', 'def', 'spa', 'spd'];
  const boost = role === 'attacker' ? said.attackBoost : said.defenseBoost;
  return {
    ...pick(set, said[`${role}Tera`] ? [...keys, 'teraType'] : keys),
    boosts: pick(set.boosts, boost ? stats : []),
  };
}

function statedSide(side, said, keys) {
  const shown = Object.keys(keys).filter(key => said[key]);
  return pick(
    side,
    shown.map(key => keys[key]),
  );
}

// Returns the request without all that its line does not show.
function stated(request, said) {
  const attacker = statedSet(request.attacker, said, 'attacker');
  const defender = statedSet(request.defender, said, 'defender');
  const move = typeof request.move === 'string' ? {name: request.move} : request.move;
  invest(move.name === 'Foul Play' ? defender : attacker, said.attackEVs);
  invest(defender, said.HPEVs);
  invest(defender, said.defenseEVs);
  return {
    gen: request.gen,
    attacker,
    defender,
    move: {
      ...pick(move, ['name', 'timesUsed', 'useZ', 'useMax', 'isStellarFirstUse']),
      hits: said.hits > 1 || said.moveBP ? move.hits : undefined,
      isCrit: said.isCritical,
    },
    field: {
      ...pick(request.field, ['gameType', ...FIELD_KEYS.filter(key => said[key])]),
      attackerSide: statedSide(request.field?.attackerSide, said, ATTACKER_SIDE_KEYS),
      defenderSide: statedSide(request.field?.defenderSide, said, DEFENDER_SIDE_KEYS),
    },
  };
}

// The format, which no line shows, goes in front of it as a player would put it.
function formatOf({gen = 9, attacker, defender, field}) {
  const level = attacker.level === defender.level ? attacker.level : 100;
  return [
    gen === 'champions' ? gen : `gen${gen}`,
    {5: 'lc', 50: 'vgc'}[level] ?? '',
    field?.gameType ?? 'singles',
  ].join(' ');
}

const summaryOf = ({expect, starts}) => expect?.['/summary'] ?? starts?.['/summary'];

// A line states all that matters if the library prints it again from what it states.
function* lines() {
  for (const {request, ...verdict} of random({seed, count})) {
    const said = calculate(request).rawDesc;
    const line = summaryOf(verdict);
    const again = summaryOf(consultLibrary(stated(request, said)));
    const isWhole = line.split('%)')[0] === again?.split('%)')[0] && !line.includes(': 0-0 ');
    yield {text: `${formatOf(request)} ${line}`, isWhole};
  }
}

async function ask(batch) {
  const requests = batch.map(({text}) => ({route: '/v1/query', request: {text}}));
  const response = await fetch(`${server.url}/v1/batch`, {
    method: 'POST',
    body: JSON.stringify({requests}),
  });
  return (await response.json()).results;
}

test('every printed line is read, and gives its range or says that it does not', async context => {
  const all = [...lines()];
  const faults = [];
  for (let start = 0; start < all.length; start += BATCH_SIZE) {
    const batch = all.slice(start, start + BATCH_SIZE);
    (await ask(batch)).forEach(({status, body}, index) => {
      const {text, isWhole} = batch[index];
      const damage = body.result?.damage;
      const agrees = text.includes(`: ${damage?.min}-${damage?.max} (`);
      const isNoted = body.notes?.some(note => note.code === 'rangeDiffers') ?? false;
      if (status !== 200 || (isWhole && !agrees) || isNoted === agrees) {
        faults.push(`${text}\n    ${body.summary ?? body.detail}`);
      }
    });
  }
  const whole = all.filter(({isWhole}) => isWhole).length;
  context.diagnostic(`${all.length} lines, ${whole} whole, ${faults.length} faults`);
  assert.ok(whole > count / 3, 'too few lines were judged');
  assert.ok(faults.length === 0, faults.slice(0, 40).join('\n'));
});
