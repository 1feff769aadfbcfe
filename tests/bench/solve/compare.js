// A three-goal /solve beside a plain search over @smogon/calc, which takes each goal apart and
// calculates once for each nature and spread of the stats that it reads. Ours is the server's CPU
// time for the whole request, HTTP and JSON included.
import assert from 'node:assert/strict';

import calc from '@smogon/calc';

import {startServer} from '../../oracle/server.js';

const PASSES = 3;
const REQUESTS = 500;
const EVS = Array.from({length: 64}, (_, step) => 4 * step);

const pokemon = {species: 'Incineroar', level: 50};
const attacker = {species: 'Garchomp', level: 50, nature: 'Jolly', evs: {atk: 252}};
const defender = {species: 'Gholdengo', level: 50, evs: {hp: 4}};
const target = {species: 'Tyranitar', level: 50};
const request = {
  pokemon,
  natures: ['Adamant', 'Impish'],
  goals: [
    {kind: 'survive', attacker, move: 'Earthquake'},
    {kind: 'ko', defender, move: 'Flare Blitz'},
    {kind: 'outspeed', target},
  ],
};

const build = set => new calc.Pokemon(9, set.species, set);
const range = (user, foe, move) => calc.calculate(9, user, foe, new calc.Move(9, move)).range();

function searchNature(nature) {
  const trained = evs => build({...pokemon, nature, evs});
  const [user, foe, rival] = [attacker, defender, target].map(build);
  const survives = mon => range(user, mon, 'Earthquake')[1] < mon.maxHP();
  const atk = EVS.find(evs => range(trained({atk: evs}), foe, 'Flare Blitz')[0] >= foe.maxHP());
  const spe = EVS.find(evs => trained({spe: evs}).stats.spe > rival.stats.spe);
  return EVS.toReversed()
    .map(hp => [hp, EVS.find(def => survives(trained({hp, def})))])
    .map(([hp, def]) => ({hp, atk, def, spa: 0, spd: 0, spe}))
    .map(evs => ({nature, evs, total: Object.values(evs).reduce((sum, each) => sum + each)}))
    .filter(({total}) => total <= 508);
}

const search = () => request.natures.flatMap(searchNature).sort((a, b) => a.total - b.total)[0];

function timeSearch() {
  const before = process.cpuUsage();
  search();
  const {user, system} = process.cpuUsage(before);
  return (user + system) / 1000;
}

const server = await startServer();

async function serverSeconds() {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  return Number(/^process_cpu_seconds_total (.*)$/m.exec(metrics)[1]);
}

const expected = search();
const theirs = Math.min(...Array.from({length: PASSES}, timeSearch));
const body = JSON.stringify(request);
const before = await serverSeconds();
for (let sent = 0; sent < REQUESTS; sent++) {
  const response = await fetch(`${server.url}/v1/pokemon/solve`, {method: 'POST', body});
  const {nature, evs, total} = await response.json();
  assert.deepEqual({nature, evs, total}, expected, 'both must find the same spread');
}
const ours = (1000 * ((await serverSeconds()) - before)) / REQUESTS;
const times = `Reckoner ${ours.toFixed(2)} ms, @smogon/calc ${theirs.toFixed(1)} ms`;
console.log(`solve: ${times}, ratio ${(theirs / ours).toFixed(0)}`);
await server.stop();
