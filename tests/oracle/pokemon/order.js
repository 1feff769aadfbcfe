// Who moves first, as the simulator orders a turn in which the defender uses an ordinary attack.
import {build} from './contract.js';
import {setUp, skipIf} from './staging.js';

// Returns the reply's `movesFirst` and each side's `speed`. Throws a Skip.
export function simulateOrder(request) {
  const s = build(request);
  skipIf(s.g < 5, 'Champions is not set up here, and Speed is rounded otherwise before gen 5');
  skipIf(s.move.isZ || s.move.isMax, 'the move is not the one that is queued');
  const {battle, user, target} = setUp(s);
  const speeds = [user, target].map(pokemon => ({speed: pokemon.getStat('spe')}));
  const [own, other] = [[user, s.move.originalName], [target, 'tackle']].map(([pokemon, moveid]) =>
    battle.queue.resolveAction({choice: 'move', pokemon, moveid, targetLoc: 1}).at(-1));
  const lead = Math.sign(battle.comparePriority(other, own));
  return {
    movesFirst: ['defender', 'tie', 'attacker'][lead + 1],
    attacker: speeds[0],
    defender: speeds[1],
  };
}
