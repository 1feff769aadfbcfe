// What the peer does for one request: build the objects, calculate, describe.
import calc from '@smogon/calc';

import {build} from '../../oracle/pokemon/contract.js';

export function answer(request) {
  const {g, attacker, defender, move, field} = build(request);
  const result = calc.calculate(g, attacker, defender, move, field);
  return {summary: result.fullDesc('%', false), range: result.range(), rolls: result.damage};
}
