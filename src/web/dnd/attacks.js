// Damage per round from attacks, riders and saves given as dice.
import {post} from '../api.js';
import {routineEditor} from './routine-form.js';
import {AC_RANGE, fightOf, targetGroup} from './target.js';
import {fightView} from './views.js';

const ROUTE = '/v1/dnd/dpr';

/** @type {Panel} */
export const attacksPanel = {
  id: 'dnd/attacks',
  title: 'Raw attacks',
  purpose: 'What do these attacks deal in a round?',
  example: {
    attacks: [{name: 'Greatsword', toHit: 7, damage: '2d6+5 [slashing]', count: 2}],
    riders: [{name: 'Divine Smite', damage: '2d8 [radiant]', perTurn: 1}],
    target: {monster: 'Ogre'},
    rounds: 2,
  },
  form: (state) => [targetGroup(state), routineEditor(state)],
  async calculate(state, signal) {
    const {fight, shown} = await fightOf(state, signal);
    const request = {acRange: AC_RANGE, ...fight};
    const reply = await post(ROUTE, {...request, explain: true}, signal);
    const call = {route: ROUTE, request};
    return {summary: reply.summary, call, view: fightView(reply), ...shown};
  },
  adopt: (route, request) => route === ROUTE && request,
};
