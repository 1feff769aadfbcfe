// /odds against real battles of @pkmn/sim. ODDS_SEED and ODDS_COUNT choose other requests.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {simulateOdds} from './pokemon-odds-battle.js';
import {drawRequest, seeded} from './pokemon-odds-draw.js';
import {startServer} from './server.js';

const SEED = Number(process.env.ODDS_SEED ?? 1);
const COUNT = Number(process.env.ODDS_COUNT ?? 50);
const SIGMAS = 4.5;

const server = await startServer();
after(server.stop);

function isClose(ours, theirs, maxHP) {
  const {samples, byTurn, deviations} = theirs;
  return byTurn.every((seen, turn) => {
    const {koChance, meanHP} = ours[turn];
    // The second term covers an outcome too rare for the sample to show.
    const error = (deviation, scale) =>
      samples ? (SIGMAS * deviation) / Math.sqrt(samples) + (2 * scale) / samples : 1e-9;
    return (
      Math.abs(koChance - seen.koChance) <= error(Math.sqrt(koChance * (1 - koChance)), 1) &&
      Math.abs(meanHP - seen.meanHP) <= error(deviations[turn], maxHP)
    );
  });
}

test('seeded requests agree with real battles', async context => {
  const draws = seeded(SEED);
  const luck = seeded(SEED + 1e6);
  const faults = [];
  let exact = 0;
  for (let index = 0; index < COUNT; index++) {
    const request = drawRequest(draws);
    const body = JSON.stringify(request);
    const response = await fetch(`${server.url}/v1/pokemon/odds`, {method: 'POST', body});
    const ours = await response.json();
    assert.equal(response.status, 200, `${body}\n${JSON.stringify(ours)}`);
    const theirs = simulateOdds(request, {limit: 40, samples: 80, random: luck});
    exact += theirs.samples === 0;
    const {startHP, maxHP} = ours.defender;
    if (startHP !== theirs.startHP || !isClose(ours.byTurn, theirs, maxHP)) {
      const row = (hp, turns) => [hp, ...turns.map(turn => turn.meanHP.toFixed(3))].join(' ');
      faults.push(body, `  ours ${row(startHP, ours.byTurn)}`);
      faults.push(`  theirs ${row(theirs.startHP, theirs.byTurn)}`);
    }
  }
  context.diagnostic(`${exact} of ${COUNT} were played every way, and the rest sampled`);
  assert.equal(faults.length, 0, faults.join('\n'));
  assert.ok(exact > COUNT / 3 && exact < COUNT);
});
