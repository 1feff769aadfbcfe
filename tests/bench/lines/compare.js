// Sets each typed line beside the request that it is read as, in the server's CPU time.
import {cpuOf, interleave, report, serve, start, writeLines} from '../measure.js';

const LINES = [
  'garchomp earthquake vs heatran',
  '252+ SpA Choice Specs Latios Draco Meteor vs. 252 HP / 0 SpD Heatran: 166-196 (43 - 50.7%)',
  'odds 252 atk garchomp outrage vs sitrus berry mew over 2 turns',
  '2x +7 2d6+5 vs ac 15',
  'champion fighter 11 gwf gwm vs ac 17',
  '8d6 >= 30',
  '80k vs 40k troops 5k tiles',
  'of 3rd city',
];

const hit = JSON.stringify({attacker: 'Mew', defender: 'Mew', move: 'Surf'});
const server = await start(serve, hit);
const post = (path, body) => fetch(server.url + path, {method: 'POST', body: JSON.stringify(body)});
for (const text of LINES) {
  const {route, request} = await (await post('/v1/query', {text})).json();
  const [typed, direct] = await interleave(
    cpuOf(server, writeLines('line.jsonl', [{text}]), {route: '/v1/query', seconds: 1}),
    cpuOf(server, writeLines('request.jsonl', [request]), {route, seconds: 1}),
  );
  report(`µs for "${text.slice(0, 40)}"`, typed, {[route]: direct});
}
await server.stop();
