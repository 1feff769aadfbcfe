// Requests that several benchmarks send.
import {readFileSync} from 'node:fs';

import {random} from '../oracle/pokemon/cases.js';

export const damageRequests = () =>
  [...random({seed: 1, count: 2000, generations: [9]})].map(each => each.request);

// Each time round is a game of its own, but for the lines that would start one.
function ofLength(log, turns) {
  const [heading, game] = log.split('\n|start\n');
  const length = game.match(/^\|turn\|/gm).length;
  const ending = '\n|-clearallboost\n|-weather|none\n';
  const played = Array.from({length: Math.ceil(turns / length)}, () => game).join(ending);
  const parts = played.split(/^(?=\|turn\|)/m).slice(0, turns + 1);
  return `${heading}\n|start\n${parts.join('')}`;
}

// Gives the test battles, each cut or played over again to `turns`, with the teams of `sides`.
export const replayRequests = (turns, sides) =>
  readFileSync(new URL('../data/battles.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map(line => JSON.parse(line))
    .map(({ownLog, teams}) => ({
      log: ofLength(ownLog, turns),
      teams: Object.fromEntries(sides.map(side => [side, teams[side]])),
    }));
