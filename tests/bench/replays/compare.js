// The server's CPU time for a replay, by how much is given. No other program does this, so the
// figures stand beside their goals. A long battle is the test battles' turns, played over again.
import {readFileSync} from 'node:fs';

import {cpuOf, interleave, report, serve, start, writeLines} from '../measure.js';

const ROUTE = '/v1/pokemon/replay';
const GOALS = {30: 50, 300: 500};
const battles = readFileSync(new URL('../../data/battles.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map(line => JSON.parse(line));

// Each time round is a game of its own, but for the lines that would start one.
function ofLength(log, turns) {
  const [heading, game] = log.split('\n|start\n');
  const length = game.match(/^\|turn\|/gm).length;
  const ending = '\n|-clearallboost\n|-weather|none\n';
  const played = Array.from({length: Math.ceil(turns / length)}, () => game).join(ending);
  const parts = played.split(/^(?=\|turn\|)/m).slice(0, turns + 1);
  return `${heading}\n|start\n${parts.join('')}`;
}

const server = await start(serve, JSON.stringify({attacker: 'Mew', defender: 'Mew', move: 'Surf'}));
for (const [turns, goal] of Object.entries(GOALS)) {
  for (const sides of [[], ['p1'], ['p1', 'p2']]) {
    const requests = battles.map(({ownLog, teams}) => ({
      log: ofLength(ownLog, Number(turns)),
      teams: Object.fromEntries(sides.map(side => [side, teams[side]])),
    }));
    const file = writeLines('replays.jsonl', requests);
    const [cpu] = await interleave(cpuOf(server, file, {route: ROUTE, connections: 1}));
    report(`ms for ${turns} turns and ${sides.length} teams`, cpu / 1000, {'the goal': goal});
  }
}
await server.stop();
