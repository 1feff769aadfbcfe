// The server's CPU time for a replay, by how much is given. No other program does this, so the
// figures stand beside their goals. A long battle is the test battles' turns, played over again.
import {cpuOf, interleave, report, serve, start, writeLines} from '../measure.js';
import {replayRequests} from '../workloads.js';

const ROUTE = '/v1/pokemon/replay';
const GOALS = {30: 50, 300: 500};

const server = await start(serve, JSON.stringify({attacker: 'Mew', defender: 'Mew', move: 'Surf'}));
for (const [turns, goal] of Object.entries(GOALS)) {
  for (const sides of [[], ['p1'], ['p1', 'p2']]) {
    const file = writeLines('replays.jsonl', replayRequests(Number(turns), sides));
    const [cpu] = await interleave(cpuOf(server, file, {route: ROUTE, connections: 1}));
    report(`ms for ${turns} turns and ${sides.length} teams`, cpu / 1000, {'the goal': goal});
  }
}
await server.stop();
