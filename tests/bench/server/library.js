// What the peer does for one request: build the objects, calculate, describe.
import calc from '@smogon/calc';

import {build} from '../../oracle/pokemon/contract.js';

export function answer(request) {
  const {g, attacker, defender, move, field} = build(request);
  const result = calc.calculate(g, attacker, defender, move, field);
  const range = result.range();
  // Asked to describe no damage, the library logs a complaint, which is not the work to be timed.
  return {summary: range[1] > 0 ? result.fullDesc() : '', range, rolls: result.damage};
}
