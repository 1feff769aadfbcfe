// Sets /encounter beside a plain simulator, checks that they agree, and sees how its cost grows.
import assert from 'node:assert/strict';

import {interleave, report, serve, start, timeCpu} from '../measure.js';
import {simulate} from './simulator.js';

const FIGHTS = 10000;
const strike = (toHit, ...parts) => ({toHit, parts});
const greatsword = strike(7, ['slashing', [2, 6, 4]]);
const claw = strike(10, ['slashing', [2, 6, 6]]);

const party = ['Fighter', 'Rogue', 'Cleric', 'Wizard'].map(name => ({
  character: {class: name, level: 5},
}));
const partySheets = [
  {ac: 18, hp: 49, initiative: 3, dex: 3, attacks: [greatsword, greatsword]},
  {ac: 16, hp: 43, initiative: 4, dex: 7, attacks: [strike(7, ['piercing', [1, 8, 4]])],
    sneak: [3, 6]},
  {ac: 19, hp: 43, initiative: 3, dex: 3, cantrip: {dc: 15, dice: [2, 8]}},
  {ac: 16, hp: 37, initiative: 3, dex: 3, attacks: [strike(7, ['fire', [2, 10]])]},
];
const FOES = {
  'Young Red Dragon': [{
    ac: 18, hp: 178, initiative: 0, dex: 4, immune: 'fire',
    attacks: [strike(10, ['piercing', [2, 10, 6]], ['fire', [1, 6]]), claw, claw],
    breath: {dc: 17, dice: [16, 6], recharge: 5},
  }],
  'Goblin': Array(8).fill(
    {ac: 15, hp: 7, initiative: 2, dex: 2, attacks: [strike(4, ['slashing', [1, 6, 2]])]}),
};

const server = await start(serve, JSON.stringify({attacker: 'Mew', defender: 'Mew', move: 'Surf'}));

// Gives a task that returns the server's CPU time in µs, and leaves the reply in `found`.
const timeOurs = (request, found) => async () => {
  const before = server.cpuMicroseconds();
  const options = {method: 'POST', body: JSON.stringify(request)};
  found.ours = await (await fetch(`${server.url}/v1/dnd/encounter`, options)).json();
  return server.cpuMicroseconds() - before;
};

for (const [monster, sheets] of Object.entries(FOES)) {
  const found = {};
  const request = {party, monsters: [{monster, count: sheets.length}], fights: FIGHTS};
  const [ours, plain] = await interleave(timeOurs(request, found), () =>
    timeCpu(() => (found.plain = simulate(partySheets, sheets, FIGHTS))));
  const {winChance, margin, rounds} = found.ours;
  assert(Math.abs(winChance - found.plain.winChance) < 4 * margin, `${monster}: wins differ`);
  assert(Math.abs(rounds.mean - found.plain.meanRounds) < rounds.stdDev / 14, `${monster}: rounds`);
  report(`ms for ${FIGHTS} fights against ${sheets.length} × ${monster}`, ours / 1000, {
    'the plain simulator': plain / 1000,
  });
}

// Nobody drops, so every creature takes 20 turns.
for (const count of [2, 5, 20]) {
  const side = [{monster: 'Goblin', hp: 10000, count}];
  const [cpu] = await interleave(timeOurs({party: side, monsters: side, fights: 2000}, {}));
  const each = (1000 * cpu) / (2000 * 20 * 2 * count);
  console.log(`ns a creature and round, ${count} against ${count}: ${each.toFixed(1)}`);
}
await server.stop();
